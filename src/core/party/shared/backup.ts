import * as z from 'zod/mini'

/** An IP address and a port. */
export const addressSchema = z.string().check(z.regex(/^([\d.]+|\[[\da-f:]+\]):\d+$/))
/** How many a table keeps, of those at which a copy of it may be open. */
export const MOST_ADDRESSES = 8

/** The computer that holds a copy of the table, as everyone may know it. */
export const backupViewSchema = z.object({
  player: z.int(),
  /** While it is `inStep`, nobody is shown a change that it does not have. */
  status: z.enum(['inStep', 'behind', 'takingOver']),
  /** Where the table will be if it takes over, each an IP address and a port. */
  addresses: z.array(z.string()),
})
export type BackupView = z.infer<typeof backupViewSchema>
export type BackupStatus = BackupView['status']
