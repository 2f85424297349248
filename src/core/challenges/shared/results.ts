import * as z from 'zod/mini'
import { goodEntries } from '@core/base/good-entries'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import type { Character } from '@core/party/shared/characters'
import { localTimeSchema } from '@core/party/shared/policy'
import { dateOf } from './calendar'
import { RUNGS } from './rungs'

/** How one seat did. `moves` are its own. */
const showingSchema = z.object({
  place: z.int().check(z.minimum(1)),
  players: z.int().check(z.minimum(2)),
  moves: z.int().check(z.minimum(0)),
})
export type Showing = z.infer<typeof showingSchema>

/** `table` is the id of the table that it was played at, by which it is counted only once. */
const counted = { table: z.string(), gaveUp: z.optional(z.literal(true)) }

const dailyResultSchema = z.extend(showingSchema, { ...counted, dealtAt: localTimeSchema })
export type DailyResult = z.infer<typeof dailyResultSchema>

const ladderResultSchema = z.object({
  ...counted,
  rung: z.string(),
  /** Each bot's level, and null for the player, from first place to last. */
  order: z
    .array(z.nullable(z.enum(BOT_LEVELS)))
    .check(
      z.refine((order) => order.length > 1 && order.includes(null), 'must have the player and an opponent'),
    ),
})
export type LadderResult = z.infer<typeof ladderResultSchema>

/** In the order that they were played. Streaks, ratings and the rung reached all follow from these. */
export const challengeResultsSchema = z.object({
  daily: goodEntries(dailyResultSchema),
  ladder: goodEntries(ladderResultSchema),
})
export type ChallengeResults = z.infer<typeof challengeResultsSchema>

export const resultOn = (daily: DailyResult[], date: string): DailyResult | undefined =>
  daily.find(({ dealtAt }) => dateOf(dealtAt) === date)

export const isWon = ({ order }: LadderResult): boolean => order[0] === null

/** How many rungs have been climbed, which is also the index of the highest that may be played. */
export function rungsClimbed(ladder: LadderResult[]): number {
  const won = new Set(ladder.filter(isWon).map(({ rung }) => rung))
  return RUNGS.findLastIndex(({ character }) => won.has(character)) + 1
}

/** Each rung that has been climbed earns its character's card back. */
export const backsEarned = (ladder: LadderResult[]): Character[] =>
  RUNGS.slice(0, rungsClimbed(ladder)).map(({ character }) => character)
