import * as z from 'zod/mini'
import { cardSchema } from '@core/rules/cards'

export const MOST_GAMES = 99
export const MOST_POINTS = 999
/** Past this many, those who have gone and are lowest drop out of the standings. */
export const MOST_STANDINGS = 60

/** What ends an evening: so many games, or someone having so many points. */
export const goalSchema = z.union([
  z.object({ games: z.int().check(z.minimum(1), z.maximum(MOST_GAMES)) }),
  z.object({ points: z.int().check(z.minimum(1), z.maximum(MOST_POINTS)) }),
])
export type Goal = z.infer<typeof goalSchema>

/** One line of the standings. `id` is a player's, who may have left since. */
const standingSchema = z.object({
  id: z.int(),
  name: z.string(),
  level: z.nullable(z.string()),
  character: z.optional(z.string()),
  points: z.int(),
  /** Of those, how many are for games that they missed. */
  credit: z.int(),
  /** What their latest game brought, and which of the evening's games that was. */
  gained: z.int(),
  lastGame: z.int(),
  /** They left that game while they still held cards. */
  walkedOut: z.optional(z.boolean()),
  played: z.int(),
  wins: z.int(),
  losses: z.int(),
  /** How often they have finished ahead of each other player, by id. */
  ahead: z.record(z.string(), z.int()),
  /** The evening's `par` as it stood after their latest game. */
  parSeen: z.int(),
})
export type Standing = z.infer<typeof standingSchema>

export const AWARDS = ['pickUp', 'flip', 'comeback', 'burn', 'streak', 'badLuck'] as const
export type AwardKind = (typeof AWARDS)[number]

/** `kind` is a plain string, so that a later host may give more. A greater `size` takes the award. */
const awardSchema = z.object({
  kind: z.string(),
  player: z.int(),
  game: z.int(),
  size: z.int(),
  card: z.optional(cardSchema),
})
export type Award = z.infer<typeof awardSchema>

/** The score over a run of games. It holds totals, so that an endless evening does not grow. */
export const eveningSchema = z.object({
  /** Which of the table's evenings it is, from 1. */
  number: z.int(),
  games: z.int(),
  /** What someone who had come in the middle of every game would have. */
  par: z.int(),
  isOver: z.boolean(),
  /** Best first. */
  standings: z.array(standingSchema).check(z.maxLength(MOST_STANDINGS)),
  awards: z.array(awardSchema).check(z.maxLength(MOST_STANDINGS)),
  /** Who lost the latest game, and wears the hat. */
  fool: z.nullable(z.int()),
})
export type Evening = z.infer<typeof eveningSchema>

export function isReached(goal: Goal | null | undefined, { games, standings }: Evening): boolean {
  if (!goal) return false
  return 'games' in goal ? games >= goal.games : standings.some(({ points }) => points >= goal.points)
}

/** Of those who saw the latest game out, the last. Someone who went home early has not lost, and nor has the leader. */
export function loserOf({ standings, games }: Evening): number | undefined {
  return standings.slice(1).findLast(({ lastGame, walkedOut }) => lastGame === games && !walkedOut)?.id
}

export function newEvening(number = 1, fool: number | null = null): Evening {
  return { number, games: 0, par: 0, isOver: false, standings: [], awards: [], fool }
}
