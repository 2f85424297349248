import { must } from '@core/base/result'
import { isInPlay } from '@core/table/state'
import { isInLobby, type PartyState, type Player, playersAt } from './state'

/** Who is to deal for having lost. Each game goes by its own rules, and one that is unfinished has no loser. */
export function losersToDeal(state: PartyState): PartyState['losersToDeal'] {
  if (isInLobby(state)) return state.losersToDeal
  const losers = state.tables.flatMap((table) => {
    const { rules, places } = table.match.game
    if (rules.nextDealer !== 'loser' || isInPlay(table)) return []
    const loser = must(playersAt(state, table)[must(places.at(-1))])
    return loser.kind === 'bot' ? (loser.scoresAs ?? loser.id) : loser.id
  })
  return losers.length > 0 ? losers : undefined
}

/** The seat that deals to this group. A round can bring several losers to one table, and then the first of them does. */
export function dealerOf({ losersToDeal: losers = [], nextDealer }: PartyState, group: Player[]): number {
  const loser = group.findIndex(({ id }) => losers.includes(id))
  return loser < 0 ? nextDealer % group.length : loser
}
