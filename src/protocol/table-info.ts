import * as z from 'zod/mini'
import { presetIdSchema } from '@core/rules/presets'

/** The two fields of `GET /table.json` that every protocol version keeps. */
export const tableGreetingSchema = z.object({ app: z.literal('tens-and-twos'), protocol: z.int() })

/** What a table tells someone who is choosing where to sit. */
export const tableInfoSchema = z.extend(tableGreetingSchema, {
  id: z.string(),
  name: z.string(),
  preset: presetIdSchema,
  /** The rules' own name, if they have one, and whether they differ from the shipped set whose name they go by. */
  rulesName: z.optional(z.string()),
  houseRules: z.boolean(),
  /** Empty for anyone who would need the code. */
  players: z.array(z.string()),
  playerCount: z.int(),
  seatLimit: z.int(),
  playing: z.boolean(),
  term: z.optional(z.int()),
})
export type TableInfo = z.infer<typeof tableInfoSchema>
