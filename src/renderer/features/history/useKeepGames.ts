import { watch } from 'vue'
import { playerStore } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { eveningToKeepAt, finishedGameAt } from './finished-game'

/** Adds to the history every game that this app plays to its end, at whoever's table, or hosts and watches, and its evening. */
export function useKeepGames(): void {
  const visit = useVisit()
  const preferences = usePreferences()
  watch(
    () => finishedGameAt(visit.table, preferences.chosen.name),
    (game) => game && void playerStore.archive?.keepGame(game),
    // At once, since a quick rematch could otherwise replace the view first.
    { flush: 'sync' },
  )
  watch(
    () => {
      const report = eveningToKeepAt(visit.table)
      // As text, so that only a change to it is written.
      return report && JSON.stringify(report)
    },
    (report) => report && void playerStore.archive?.keepEvening(JSON.parse(report)),
    { flush: 'sync' },
  )
}
