import { watch } from 'vue'
import { reportAt } from '@renderer/features/evening'
import { desktop } from '@renderer/session/desktop'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { finishedGameAt } from './finished-game'

/** Adds to the history every game that this app plays to its end, at whoever's table, or hosts and watches, and its evening. */
export function useKeepGames(): void {
  const visit = useVisit()
  const preferences = usePreferences()
  watch(
    () => finishedGameAt(visit.table, preferences.chosen.name),
    (game) => game && void desktop?.keepGame(game),
    // At once, since a quick rematch could otherwise replace the view first.
    { flush: 'sync' },
  )
  watch(
    // One game alone is no evening, unless it was meant to be.
    () => {
      const { table } = visit
      return (
        table?.record && (table.evening.games > 1 || table.evening.isOver) && JSON.stringify(reportAt(table))
      )
    },
    (report) => report && void desktop?.keepEvening(JSON.parse(report)),
    { flush: 'sync' },
  )
}
