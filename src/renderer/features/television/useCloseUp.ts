import { useIntervalFn } from '@vueuse/core'
import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { useVisit } from '@renderer/session/visit'
import { nextShot, OPENING_SHOT } from './shots'

const LOOK_EVERY_MS = 500

/** Follows one round, and turns this client to the table that is worth seeing. Gives whether one table is to be shown. */
export function useCloseUp(table: () => TableView, fixed: () => number | null): ComputedRef<boolean> {
  const visit = useVisit()
  const shot = shallowRef(OPENING_SHOT)
  const wanted = computed(() => shot.value.table)
  const watched = computed(() => table().round?.table)

  function look(): void {
    const round = { tables: visit.tables, ending: table().rules.ending, fixed: fixed() }
    shot.value = nextShot(shot.value, round, performance.now())
  }
  watch([() => visit.tables, fixed], look, { immediate: true })
  useIntervalFn(look, LOOK_EVERY_MS)

  // The host forgets what was asked for when the connection drops.
  watch(
    [wanted, watched, () => visit.status],
    () => {
      const isElsewhere = wanted.value !== null && wanted.value !== watched.value
      if (isElsewhere && visit.status === 'online') void visit.ask({ type: 'watch', table: wanted.value })
    },
    { immediate: true },
  )

  // The old picture stays until the new table has arrived.
  const isCloseUp = computed<boolean>(
    (before) => wanted.value !== null && (wanted.value === watched.value || before === true),
  )
  watch(isCloseUp, (isNow) => isNow && visit.skipLatestMove())
  return isCloseUp
}
