import { computed, onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { LAST_REVEAL_MS, LAST_SUSPENSE_MS } from '@core/table/shared/animation-timing'
import { useVisit } from '@renderer/session/visit'
import type { Situation } from './stakes'

const gamesScored = ({ evening }: Situation): number =>
  evening.standings.reduce((sum, { played }) => sum + played, 0)

/** The same for every table of a round, and new with each deal. */
export const dealOf = ({ gameNumber, round }: TableView): number => gameNumber - (round?.table ?? 1) + 1

/** How the evening stands. A game is scored before its last card has been turned, so the new score is held back. */
export function useSituation(table: () => TableView): Readonly<Ref<Situation>> {
  const visit = useVisit()
  const latest = computed((): Situation => {
    const { evening, settings, game, round, seats } = table()
    const isInPlay = round ? round.inPlay > 0 : game !== null && game.phase !== 'over'
    const players = round ? visit.tables.flatMap((summary) => summary.seats) : seats
    return { evening, settings, dealtIn: isInPlay ? players.map(({ id }) => id) : null }
  })
  const shown = shallowRef(latest.value)
  let holding: ReturnType<typeof setTimeout> | undefined

  function catchUp(): void {
    clearTimeout(holding)
    holding = undefined
    shown.value = latest.value
  }

  watch([latest, () => dealOf(table())], ([now, deal], [before, dealBefore]) => {
    if (deal !== dealBefore) return catchUp()
    if (gamesScored(now) > gamesScored(before)) {
      clearTimeout(holding)
      holding = setTimeout(catchUp, LAST_SUSPENSE_MS + LAST_REVEAL_MS / 2)
    } else if (!holding) catchUp()
  })
  onScopeDispose(() => clearTimeout(holding))
  return shown
}
