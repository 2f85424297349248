import * as z from 'zod/mini'
import { moveSchema } from '@core/engine/shared/moves'
import type { Options } from '@core/rules/options'

/** Master's move, and its estimated chance, from 0 to 1, of finishing first. */
export const adviceSchema = z.object({
  move: moveSchema,
  winChance: z.number(),
  /** Only where play goes on for places: the share of the others that the seat can expect to finish ahead of. */
  aheadOf: z.optional(z.number()),
})
export type Advice = z.infer<typeof adviceSchema>

/** A decision that cost more than chance can explain. `step` is the position that it was made in. */
const slipSchema = z.object({ step: z.int(), made: moveSchema, best: moveSchema, cost: z.number() })
export type Slip = z.infer<typeof slipSchema>

export const reviewSchema = z.object({
  /** Chances and costs are then shares of the other players beaten, and not chances of winning. */
  byPlace: z.optional(z.boolean()),
  /** The seat's chance of winning before each of its decisions, and then how the game ended. */
  chances: z.array(z.object({ step: z.int(), chance: z.number() })),
  /** The costliest first. */
  slips: z.array(slipSchema),
})
export type Review = z.infer<typeof reviewSchema>

/** Whether anything is left to play for once the first player is out. */
export const playsForPlaces = ({ ending }: Pick<Options, 'ending'>, players: number): boolean =>
  ending === 'lastLeft' && players > 2

/** The share of the other players that a place is ahead of: 1 for the first, whose `place` is 0, and 0 for the last. */
export const shareBehind = (place: number, players: number): number => 1 - place / (players - 1)
