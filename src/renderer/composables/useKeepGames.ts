import { watch } from 'vue'
import { desktop } from '../desktop'
import { useVisit } from '../stores/visit'

/** Adds every game that this app plays to its end to the history, at whoever's table. */
export function useKeepGames(): void {
  const visit = useVisit()
  watch(
    () => visit.table,
    (table) => {
      const seat = table?.game?.own?.seat
      if (!table?.record || seat === undefined) return
      const levels = table.seats.map(({ level, cover }) => (cover === 'left' ? null : level))
      void desktop?.keepGame({ id: `${table.id}-${table.gameNumber}`, record: table.record, seat, levels })
    },
    // At once, since a quick rematch could otherwise replace the view first.
    { flush: 'sync' },
  )
}
