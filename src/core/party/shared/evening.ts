import * as z from 'zod/mini'
import { cardSchema } from '@core/rules/cards'

/** Seats in their order of finishing. Whoever walked out while holding cards is last, whatever a bot made of them. */
export function finishingOrder(places: number[], walkedOut: number[]): number[] {
  return places.toSorted((a, b) => Number(walkedOut.includes(a)) - Number(walkedOut.includes(b)))
}

export const MOST_GAMES = 99
export const MOST_POINTS = 999
/** Past this many, those who have gone and are lowest drop out of the standings. */
export const MOST_STANDINGS = 100

/** The points for first place. Last place has none, and a missed game counts half. */
export const POINTS_FOR_A_WIN = 12

/** Places count from 0. Those between first and last are evenly spaced, so a win is worth the same at any table. */
export function pointsFor(place: number, players: number): number {
  return Math.round((POINTS_FOR_A_WIN * (players - 1 - place)) / (players - 1))
}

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

/** The awards for something done in one game. */
export const FEATS = ['pickUp', 'flip', 'comeback', 'burn', 'streak', 'badLuck'] as const
export type FeatKind = (typeof FEATS)[number]
export const AWARDS = [...FEATS, 'prediction'] as const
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

/** Someone who has predicted a game's loser. A watcher has an id for this alone, and no line in the standings. */
const predictorSchema = z.object({
  id: z.int(),
  name: z.string(),
  character: z.optional(z.string()),
  made: z.int(),
  right: z.int(),
})
export type Predictor = z.infer<typeof predictorSchema>

/** How many forfeits someone has drawn, and on how many of those they passed. */
const forfeitCountSchema = z.extend(z.pick(predictorSchema, { id: true, name: true, character: true }), {
  drawn: z.int(),
  passed: z.int(),
})
export type ForfeitCount = z.infer<typeof forfeitCountSchema>

/** The last round of a split party, in which the leaders play for the title and the last-placed for the hat. */
const finalsSchema = z.object({
  stage: z.enum(['due', 'playing', 'played']),
  /** The players of the title's table in their order of finishing, once its game has ended. */
  title: z.optional(z.array(z.int())),
  /** Who lost at the hat's table. */
  hat: z.optional(z.int()),
})

/** The score over a run of games. It holds totals, so that an endless evening does not grow. */
export const eveningSchema = z.object({
  /** Which of the table's evenings it is, from 1. */
  number: z.int(),
  /** A round at several tables counts as one game, once its last table has finished. */
  games: z.int(),
  /** How many tables the latest round was dealt at, if more than one. */
  tables: z.optional(z.int()),
  finals: z.optional(finalsSchema),
  /** Best first. */
  predictors: z.optional(z.array(predictorSchema).check(z.maxLength(MOST_STANDINGS))),
  /** The most first. */
  forfeits: z.optional(z.array(forfeitCountSchema).check(z.maxLength(MOST_STANDINGS))),
  /** What someone who had missed every game would have. */
  par: z.int(),
  isOver: z.boolean(),
  /** Best first. */
  standings: z.array(standingSchema).check(z.maxLength(MOST_STANDINGS)),
  awards: z.array(awardSchema).check(z.maxLength(MOST_STANDINGS)),
  /** Who lost the latest game, and wears the hat. */
  fool: z.nullable(z.int()),
})
export type Evening = z.infer<typeof eveningSchema>

/** The same for an evening wherever it is kept, and however far it has got. */
export const eveningIdOf = (table: string, { number }: Pick<Evening, 'number'>): string =>
  `${table}-${number}`

export function isReached(goal: Goal | null | undefined, { games, standings }: Evening): boolean {
  if (!goal) return false
  return 'games' in goal ? games >= goal.games : standings.some(({ points }) => points >= goal.points)
}

/** Whoever lost the final for the hat, or else the last of those who saw the latest game out.
 * Someone who went home early has not lost, and nor has the leader. */
export function loserOf({ standings, games, finals }: Evening): number | undefined {
  if (finals?.stage === 'played') return finals.hat
  return standings.slice(1).findLast(({ lastGame, walkedOut }) => lastGame === games && !walkedOut)?.id
}

/** The evening's order for its podium. It is that of the standings, but a final puts its own players first, as they finished. */
export function rankingOf({ standings, finals }: Evening): Standing[] {
  const title = (finals?.stage === 'played' && finals.title) || []
  const placeOf = ({ id }: Standing): number => (title.includes(id) ? title.indexOf(id) : title.length)
  return standings.toSorted((a, b) => placeOf(a) - placeOf(b))
}

export function newEvening(number = 1, fool: number | null = null): Evening {
  return { number, games: 0, par: 0, isOver: false, standings: [], awards: [], fool }
}
