import { must } from '@core/base/result'
import { seatsFrom } from '@core/base/seating'
import type { Bot } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import { dealFor, playMatch } from '@core/bots/play-game'
import { seededRandom } from '@core/bots/seeded'
import type { BotLevel } from '@core/bots/shared/levels'
import { isStalemate } from '@core/engine/ending'
import type { GameRecord } from '@core/engine/record'
import type { Rules } from '@core/rules/presets'

export const MAX_SEED = 2 ** 32 - 1

export interface Contest {
  rules: Rules
  /** The competitors, in their order round the table. */
  levels: BotLevel[]
  games: number
  seed: number
}

/** Competitors are told apart by their index in the contest's `levels`, whichever seat they had. */
export interface GameResult {
  index: number
  record: GameRecord
  winner: number
  stalemate: boolean
  thinking: { decisions: number; ms: number }[]
}

/** A game depends on the contest's seed and its own index alone, so any thread may play it at any time. */
export function playGame({ rules, levels, seed }: Contest, index: number): GameResult {
  const rotation = index % levels.length
  const competitors = seatsFrom(rotation, levels.length)
  const thinking = levels.map(() => ({ decisions: 0, ms: 0 }))
  const seated = competitors.map((competitor) => must(levels[competitor]))
  const bots = competitors.map((competitor) =>
    timed(BOTS[must(levels[competitor])], must(thinking[competitor])),
  )

  // Scrambled, or neighbouring seeds would share most of their deals.
  const base = seededRandom(seed)(MAX_SEED)
  const dealt = dealFor(rules, seated, seededRandom((base + 2 * (index - rotation)) | 0))
  const { record, game } = playMatch(dealt, bots, seededRandom((base + 2 * index + 1) | 0))
  return {
    index,
    record,
    winner: must(competitors[must(game.places[0])]),
    stalemate: isStalemate(game),
    thinking,
  }
}

function timed(bot: Bot, thinking: GameResult['thinking'][number]): Bot {
  return (sight, random) => {
    const start = performance.now()
    const move = bot(sight, random)
    thinking.ms += performance.now() - start
    thinking.decisions++
    return move
  }
}
