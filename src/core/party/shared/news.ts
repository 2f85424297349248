import * as z from 'zod'
import { askerSchema, noticeSchema } from './notices'

const numbered = z.object({ id: z.int() })
/** The name is the one that they had then: they may have left since. */
const about = numbered.extend({ player: z.int(), name: z.string() })

/** What has happened at a table that its view alone does not show. Ids rise. */
export const newsSchema = z.discriminatedUnion('kind', [
  numbered.extend({ kind: z.literal('abandoned'), game: z.int() }),
  numbered.extend({ kind: z.literal('unlocked') }),
  about.extend({ kind: z.literal('timedOut'), game: z.int() }),
  about.extend({ kind: z.literal('newOwner') }),
  about.extend({ kind: z.literal('seatGiven'), to: askerSchema, withCards: z.boolean() }),
  about.extend({ kind: z.literal('seatReturned') }),
  ...noticeSchema.options,
])
export type News = z.infer<typeof newsSchema>
