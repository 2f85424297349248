import * as z from 'zod'

/** Who asks for a place: the name that they go by, if any, and the address of their device. */
export const askerSchema = z.object({ name: z.string().nullable(), address: z.string() })
export type Asker = z.infer<typeof askerSchema>

/** News for one device alone, of why it has lost its place. */
export const noticeSchema = z.discriminatedUnion('kind', [
  z.object({ id: z.int(), kind: z.literal('removed') }),
  z.object({ id: z.int(), kind: z.literal('crowdedOut') }),
  z.object({ id: z.int(), kind: z.literal('startedAfresh') }),
  z.object({ id: z.int(), kind: z.literal('seatTaken'), by: askerSchema }),
])
export type Notice = z.infer<typeof noticeSchema>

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
