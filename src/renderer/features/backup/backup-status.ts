import { refAutoReset, watchDebounced } from '@vueuse/core'
import { computed, type ComputedRef, watch } from 'vue'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

const PASSING_MS = 6000
/** A backup that is back in step within this is not worth a word. The list of players shows it at once. */
const SETTLING_MS = 1000

/** What everyone is told of the backup in passing. */
export function useBackupNews(): ComputedRef<string | null> {
  const visit = useVisit()
  const notices = useNotices()
  const { backup, asked } = useBackupNames()
  const status = computed(() => visit.table?.backup?.status)
  const news = refAutoReset<(() => string) | null>(null, PASSING_MS)

  const isBehind = computed(() => status.value === 'behind')
  const backupState = (): string | null =>
    backup.value && visit.status === 'online' ? `${backup.value.id} ${isBehind.value}` : null

  // A phone that has only been locked for a while is not told the same again.
  let told: string | null = null
  function tell(now: string | null): void {
    const [who, key] = [backup.value, isBehind.value ? 'backup.isBehind' : 'backup.is'] as const
    if (!who) news.value = told = null
    else if (now && now !== told) {
      told = now
      news.value = () => t(key, who)
    }
  }
  watchDebounced(backupState, tell, { debounce: SETTLING_MS, immediate: true })

  watch(status, (now, before) => {
    if (before === 'takingOver' && now && visit.table?.you.owner) notices.warn(() => t('backup.failed'))
  })
  watch(asked, (now, before) => {
    const isRefused = before && !now && backup.value?.id !== before.id && visit.table?.you.owner
    if (isRefused) news.value = () => t('backup.isNot', before)
  })

  return computed(() => {
    if (visit.status !== 'online') return null
    return backup.value && status.value === 'takingOver'
      ? t('backup.handing', backup.value)
      : (news.value?.() ?? null)
  })
}

/** The table's backup, and whoever is asked to be it, under the names that are shown. */
export function useBackupNames(): Record<'backup' | 'asked', ComputedRef<PlayerInfo | undefined>> {
  const visit = useVisit()
  const withId = (wanted?: number): PlayerInfo | undefined => visit.shown.find(({ id }) => id === wanted)
  return {
    backup: computed(() => withId(visit.table?.backup?.player)),
    asked: computed(() => withId(visit.table?.backupAsked)),
  }
}
