import { must } from '@core/base/result'
import type { Match } from '@core/engine/match'
import { isPlaying, type PartyState } from '@core/party/state'
import { dateOf } from './shared/calendar'
import { type ChallengeResults, resultOn, type Showing } from './shared/results'

/** The seats from first to last. Whoever stops a game with cards still in hand is last. */
function orderIn({ game }: Match, own: number): number[] {
  const others = [...game.seats.keys()].filter((seat) => seat !== own)
  return [...new Set([...game.places, ...others, own])]
}

export function showingIn(match: Match, own: number): Showing {
  const order = orderIn(match, own)
  const moves = match.record.moves.filter(({ seat }) => seat === own).length
  return { place: order.indexOf(own) + 1, players: order.length, moves }
}

export function isCounted({ daily, ladder }: ChallengeResults, { id, challenge }: PartyState): boolean {
  return challenge && 'dealtAt' in challenge
    ? resultOn(daily, dateOf(challenge.dealtAt)) !== undefined
    : ladder.some(({ table }) => table === id)
}

/** The results with a set table's game as it stands, however often it is told of. If unfinished, it is given up. */
export function withCounted<Results extends ChallengeResults>(results: Results, state: PartyState): Results {
  const { id, challenge, seats } = state
  const match = state.tables[0]?.match
  const own = seats.findIndex((player) => player.kind === 'person')
  if (!challenge || !match || own < 0 || isCounted(results, state)) return results

  const gaveUp = isPlaying(state) && !match.game.places.includes(own)
  const counted = { table: id, ...(gaveUp && { gaveUp }) }
  if ('dealtAt' in challenge)
    return { ...results, daily: [...results.daily, { ...counted, ...challenge, ...showingIn(match, own) }] }
  const order = orderIn(match, own)
    .map((seat) => must(seats[seat]))
    .map((player) => (player.kind === 'bot' ? player.level : null))
  return { ...results, ladder: [...results.ladder, { ...counted, ...challenge, order }] }
}
