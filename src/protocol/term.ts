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
