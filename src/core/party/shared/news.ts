import * as z from 'zod/mini'
import { askerSchema, noticeSchema } from './notices'

const numbered = z.object({ id: z.int() })
/** The name is the one that they had then: they may have left since. */
const about = z.extend(numbered, { player: z.int(), name: z.string() })

/** What has happened at a table that its view alone does not show. Ids rise. */
export const newsSchema = z.discriminatedUnion('kind', [
  z.extend(numbered, { kind: z.literal('abandoned'), game: z.int() }),
  z.extend(numbered, { kind: z.literal('unlocked') }),
  z.extend(about, { kind: z.literal('timedOut'), game: z.int() }),
  z.extend(about, { kind: z.literal('newOwner') }),
  z.extend(about, { kind: z.literal('seatGiven'), to: askerSchema, withCards: z.boolean() }),
  z.extend(about, { kind: z.literal('seatReturned') }),
  ...noticeSchema.def.options,
])
export type News = z.infer<typeof newsSchema>
