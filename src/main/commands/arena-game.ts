import { must } from '@core/base/result'
import { seatsFrom } from '@core/base/seating'
import type { Bot } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import { BotFault, dealFor, playMatch } from '@core/bots/play-game'
import { seededRandom } from '@core/bots/seeded'
import type { BotLevel } from '@core/bots/shared/levels'
import { isStalemate } from '@core/engine/ending'
import type { Match } from '@core/engine/match'
import type { GameRecord } from '@core/engine/record'
import type { Move } from '@core/engine/shared/moves'
import type { Rules } from '@core/rules/presets'

export const MAX_SEED = 2 ** 32 - 1

export const PROGRAM = 'exec:'

/** One of our bots, or the command that starts someone's own. */
export type Level = BotLevel | `${typeof PROGRAM}${string}`

export const isProgram = (level: string): level is Exclude<Level, BotLevel> => level.startsWith(PROGRAM)

export interface Contest {
  rules: Rules
  /** The competitors, in their order round the table. */
  levels: Level[]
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

/** A line for a competitor's program to answer. */
export interface Question {
  index: number
  step: number
  competitor: number
  line: string
}

/** A game depends on the contest's seed and its own index alone, so any thread may play it at any time. */
export function playGame(
  contest: Contest,
  index: number,
  ask: (question: Question) => Move | null,
): GameResult {
  const { rules, levels, seed } = contest
  const rotation = index % levels.length
  const competitors = seatsFrom(rotation, levels.length)
  const thinking = levels.map(() => ({ decisions: 0, ms: 0 }))
  const seated = competitors.map((competitor) => must(levels[competitor]))
  const bots = competitors.map((competitor) => {
    const level = must(levels[competitor])
    const bot = isProgram(level)
      ? asking((step, line) => ask({ index, step, competitor, line }))
      : BOTS[level]
    return timed(bot, must(thinking[competitor]))
  })

  // Scrambled, or neighbouring seeds would share most of their deals.
  const base = seededRandom(seed)(MAX_SEED)
  const names = seated.map((level) => (isProgram(level) ? 'exec' : level))
  const dealt = dealFor(rules, names, seededRandom((base + 2 * (index - rotation)) | 0))
  let match: Match
  try {
    match = playMatch(dealt, bots, seededRandom((base + 2 * index + 1) | 0))
  } catch (thrown) {
    throw thrown instanceof BotFault
      ? faultIn(index, thrown.step, must(seated[thrown.seat]), thrown.message)
      : thrown
  }
  const { record, game } = match
  return {
    index,
    record,
    winner: must(competitors[must(game.places[0])]),
    stalemate: isStalemate(game),
    thinking,
  }
}

export function faultIn(index: number, step: number, level: Level, deed: string): Error {
  return new Error(`game ${index + 1}, move ${step + 1}: "${level}" ${deed}`)
}

/** A bot for one game, which tells a program what its seat has seen since it last did. */
function asking(ask: (step: number, line: string) => Move | null): Bot {
  let told = 0
  return ({ view, history }) => {
    const steps = history.slice(told).map((events, offset) => ({ step: told + offset, events }))
    told = history.length
    return ask(view.step, JSON.stringify({ game: view, steps }))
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
