import * as z from 'zod/mini'
import { moveSchema } from '@core/engine/shared/moves'

/** Master's move, and its estimated chance, from 0 to 1, of finishing first. */
export const adviceSchema = z.object({
  move: moveSchema,
  winChance: z.number(),
  /** Only where play goes on for places: the share of the others that the seat can expect to finish ahead of. */
  aheadOf: z.optional(z.number()),
})
export type Advice = z.infer<typeof adviceSchema>
