import { type Random, shuffled } from '@core/base/random'
import { must } from '@core/base/result'
import { actorsIn } from '@core/engine/actors'
import { advance, begin, type Match } from '@core/engine/match'
import type { SeatMove } from '@core/engine/shared/moves'
import { fullDeck } from '@core/rules/options'
import type { Rules } from '@core/rules/presets'
import { type Bot, sightOf } from './bot'

export function dealFor(rules: Rules, players: string[], random: Random): Match {
  const deck = shuffled(fullDeck(rules), random)
  return begin({ rules, players, dealer: 0, deck })
}

/** Has one bot in each seat play a game to its end. */
export function playMatch(dealt: Match, bots: readonly Bot[], random: Random): Match {
  let match = dealt
  while (match.game.phase !== 'over') {
    const move = nextMove(match, bots, random)
    const next = advance(match, move)
    if (!next.ok) throw new Error(`A bot's move was refused (${next.error}): ${JSON.stringify(move)}`)
    match = next.value
  }
  return match
}

function nextMove(match: Match, bots: readonly Bot[], random: Random): SeatMove {
  const { awaited, throwers } = actorsIn(match.game)
  // Throw-ins come first, since the move in turn would end their chance.
  for (const seat of [...throwers, ...awaited]) {
    const move = must(bots[seat])(sightOf(match, seat), random)
    if (move) return { seat, ...move }
  }
  throw new Error('A bot made no move when one was due.')
}
