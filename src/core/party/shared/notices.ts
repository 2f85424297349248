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
