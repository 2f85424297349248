// What a host and its backup say to each other. No page takes part in it.
import * as z from 'zod/mini'

/** With a table's id after it, this asks whether that table is here. Any page that knows the id may ask. */
export const TERM_PATH = '/term/'

export const termReportSchema = z.object({
  term: z.int(),
  /** How many of its people are connected. */
  people: z.int(),
  /** Random for each opening of the table. Of two in one term, the greater counts as the later. */
  run: z.string(),
  /** Shows another host that the answer comes from a copy of its own save. */
  proof: z.string(),
})
export type TermReport = z.infer<typeof termReportSchema>

export const MIRROR_PATH = '/backup'
export const MOST_BACKUP_ADDRESSES = 4

export const fromBackupSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('mirror'),
    table: z.string(),
    token: z.string(),
    port: z.int().check(z.minimum(1), z.maximum(65535)),
    addresses: z.array(z.ipv4()).check(z.maxLength(MOST_BACKUP_ADDRESSES)),
  }),
  // One for each save and each ping, in their order.
  z.object({ type: z.literal('have') }),
  z.object({ type: z.literal('taken') }),
])
export type FromBackup = z.infer<typeof fromBackupSchema>

/** A save is told from a message by how it begins, since reading it whole would keep every move waiting. */
export const isSave = (text: string): boolean => text.startsWith('{"format":')

/** Besides these there is the save itself. */
export const toBackupSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('takeOver'), leaving: z.boolean() }),
  z.object({ type: z.literal('dismissed') }),
])
export type ToBackup = z.infer<typeof toBackupSchema>
