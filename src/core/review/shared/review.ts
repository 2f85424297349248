import * as z from 'zod/mini'
import { moveSchema } from '@core/engine/shared/moves'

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
