import * as z from 'zod/mini'

/** Who asks for a place: the name that they go by, if any, and the address of their device. */
export const askerSchema = z.object({ name: z.nullable(z.string()), address: z.string() })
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
const about = z.extend(numbered, { player: z.int(), name: z.string() })

/** What has happened at a table that its view alone does not show. Ids rise. */
export const newsSchema = z.discriminatedUnion('kind', [
  z.extend(numbered, { kind: z.literal('abandoned'), game: z.int() }),
  z.extend(numbered, { kind: z.literal('timeCalled'), game: z.int() }),
  z.extend(numbered, { kind: z.literal('unlocked') }),
  z.extend(about, { kind: z.literal('timedOut'), game: z.int() }),
  z.extend(about, { kind: z.literal('newOwner') }),
  z.extend(about, { kind: z.literal('seatGiven'), to: askerSchema, withCards: z.boolean() }),
  z.extend(about, { kind: z.literal('seatReturned') }),
  ...noticeSchema.def.options,
])
export type News = z.infer<typeof newsSchema>
