import { computed, type ComputedRef, onScopeDispose, shallowRef, watch } from 'vue'
import type { GuestPlace, StandbyStatus } from '@protocol/desktop/backup'
import type { OpenFault } from '@protocol/desktop/calls'
import { t } from '@renderer/locales/i18n'
import type { Standby } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { useNotices } from '@renderer/ui/notices'

interface StandbyOffers {
  isAsked: ComputedRef<boolean>
  /** It has accepted, but cannot reach the host for a first copy. */
  lacksCopy: ComputedRef<boolean>
  canTakeOver: ComputedRef<boolean>
  accept(): Promise<void>
  takeOver(): Promise<void>
}

/** This app as a table's backup. The copy is the main process's, which is only told here where the table is. */
export function useStandby(app: Standby): StandbyOffers {
  const visit = useVisit()
  const notices = useNotices()
  const preferences = usePreferences()
  const status = shallowRef<StandbyStatus | null>(null)
  /** The main process has the task, or has yet to say. */
  const isOnDuty = shallowRef(true)

  function warn(fault: OpenFault): void {
    if (fault.code !== 'movedOn') notices.warn(() => t(`openFault.${fault.code}`, fault))
  }

  const place = computed((): GuestPlace | null => {
    const { address, tableId, ownerToken } = visit.destination ?? {}
    const seat = tableId && !ownerToken ? preferences.seatAt(tableId) : undefined
    return seat && address ? { address, table: seat.table, token: seat.token, key: seat.key } : null
  })
  /** Null while the host cannot say. */
  const isWanted = computed(() => {
    if (!visit.table || visit.status !== 'online') return null
    const { backup, backupAsked, you } = visit.table
    return backup?.player === you.id || backupAsked === you.id
  })

  async function standBy(accepting: boolean): Promise<void> {
    isOnDuty.value = true
    if (!place.value) return app.standDown(false)
    const began = await app.standBy(place.value, accepting)
    isOnDuty.value = began.ok && began.value
    if (!began.ok) warn(began.error)
  }

  onScopeDispose(
    app.on('standby', (now) => {
      status.value = now
      isOnDuty.value = now !== null
      if (now === 'unreadable') notices.warn(() => t('backup.unreadable'))
    }),
  )
  watch(
    () => JSON.stringify(place.value),
    () => standBy(false),
    { immediate: true },
  )
  watch(isWanted, (now, before) => before && now === false && app.standDown(true))

  return {
    isAsked: computed(() => isWanted.value === true && !isOnDuty.value),
    lacksCopy: computed(() => isWanted.value === true && status.value === 'noCopy'),
    canTakeOver: computed(
      () => status.value === 'hostLost' && visit.status !== 'online' && visit.status !== 'moved',
    ),
    accept: () => standBy(true),
    async takeOver() {
      const taken = await app.takeOver()
      if (!taken.ok) warn(taken.error)
    },
  }
}
