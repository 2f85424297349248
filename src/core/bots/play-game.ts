import { type Random, shuffled } from '@core/base/random'
import { must } from '@core/base/result'
import { actorsIn } from '@core/engine/actors'
import { advance, begin, type Replay } from '@core/engine/match'
import type { SeatMove } from '@core/engine/shared/moves'
import { fullDeck } from '@core/rules/options'
import type { Rules } from '@core/rules/presets'
import { type Bot, sightOf } from './bot'

export function dealFor(rules: Rules, players: string[], random: Random): Replay {
  const deck = shuffled(fullDeck(rules), random)
  return begin({ rules, players, dealer: 0, deck })
}

/** Has one bot in each seat play a game to its end. */
export function playMatch(dealt: Replay, bots: readonly Bot[], random: Random): Replay {
  let played = dealt
  while (played.game.phase !== 'over') {
    const move = nextMove(played, bots, random)
    const next = advance(played, move)
    if (!next.ok) throw new Error(`A bot's move was refused (${next.error}): ${JSON.stringify(move)}`)
    played = next.value
  }
  return played
}

function nextMove(played: Replay, bots: readonly Bot[], random: Random): SeatMove {
  const { awaited, throwers } = actorsIn(played.game)
  // Throw-ins come first, since the move in turn would end their chance.
  for (const seat of [...throwers, ...awaited]) {
    const move = must(bots[seat])(sightOf(played, seat), random)
    if (move) return { seat, ...move }
  }
  throw new Error('A bot made no move when one was due.')
}
