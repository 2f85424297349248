import { computed, type ComputedRef } from 'vue'
import type { PlayerInfo } from '@core/party/shared/view'
import { useVisit } from '@renderer/session/visit'

/** The table's backup, and whoever is asked to be it, under the names that are shown. */
export function useBackupNames(): Record<'backup' | 'asked', ComputedRef<PlayerInfo | undefined>> {
  const visit = useVisit()
  const withId = (wanted?: number): PlayerInfo | undefined => visit.shown.find(({ id }) => id === wanted)
  return {
    backup: computed(() => withId(visit.table?.backup?.player)),
    asked: computed(() => withId(visit.table?.backupAsked)),
  }
}
