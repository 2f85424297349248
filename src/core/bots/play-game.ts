import { because } from '@core/base/cause'
import { inEnglish } from '@core/base/in-english'
import { type Random, shuffled } from '@core/base/random'
import { must } from '@core/base/result'
import { actorsIn } from '@core/engine/actors'
import { advance, begin, type Match } from '@core/engine/match'
import type { SeatMove } from '@core/engine/shared/moves'
import { fullDeck } from '@core/rules/options'
import type { Rules } from '@core/rules/presets'
import { type Bot, sightOf } from './bot'

/** What the bot in a seat did wrong after so many moves. The message is the rest of a sentence about it. */
export class BotFault extends Error {
  constructor(
    readonly seat: number,
    readonly step: number,
    message: string,
  ) {
    super(message)
  }
}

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
    if (!next.ok) {
      const { seat, ...made } = move
      const cause = inEnglish(because(`refused.${next.error}`))
      throw new BotFault(seat, match.game.step, `made the illegal move ${JSON.stringify(made)}: ${cause}`)
    }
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
    if (awaited.includes(seat)) break
  }
  throw new BotFault(must(awaited[0]), match.game.step, 'answered null, but its move was due')
}
