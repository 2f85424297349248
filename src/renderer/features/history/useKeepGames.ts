import { watch } from 'vue'
import { isWorthKeeping, reportAt } from '@core/library/shared/evenings'
import { playerStore } from '@renderer/session/platform'
import { usePreferences } from '@renderer/session/preferences'
import { useVisit } from '@renderer/session/visit'
import { finishedGameAt } from './finished-game'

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
      const { table } = visit
      // An evening can also be ended in the lobby.
      const isKeeper = table && (table.record || (!table.game && (visit.me || table.you.owner)))
      return isKeeper && isWorthKeeping(table.evening) && JSON.stringify(reportAt(table))
    },
    (report) => report && void playerStore.archive?.keepEvening(JSON.parse(report)),
    { flush: 'sync' },
  )
}
