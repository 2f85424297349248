import * as z from 'zod/mini'
import { stepSchema } from '@core/engine/shared/events'
import { MOVE_REFUSALS } from '@core/engine/shared/moves'
import { adviceSchema } from '@core/review/shared/review'
import { networkReportSchema } from './network'
import { newsSchema } from './news'
import { bookPageSchema, bookSummarySchema } from './regulars'
import { tableSummarySchema, tableViewSchema } from './view'

/** Every reason for which a request is refused: the table's own, and then the rules'. */
export const REFUSALS = [
  'malformed',
  'helloFirst',
  'hostFault',
  'nameMissing',
  'nameTooLong',
  'nameNotText',
  'nameTaken',
  'tableFull',
  'tableLocked',
  'needsApproval',
  'notDeserted',
  'ownerOnly',
  'notSeated',
  'alreadySeated',
  'seatInUse',
  'noSuchPlayer',
  'noSuchClaim',
  'ownClaim',
  'noStandIns',
  'noSkipping',
  'ownScreens',
  'gameInProgress',
  'noGame',
  'tooFewPlayers',
  'tooManyPeople',
  'tooManyNotLast',
  'tooLate',
  'noSuchTable',
  'stillPlaying',
  'noPrediction',
  'notYourForfeit',
  'tooManyForfeits',
  'forfeitTooLong',
  'noBook',
  'notShared',
  'noHints',
  'tooOften',
  'nothingToDecide',
  'noTakeBack',
  'setGame',
  'needsApp',
  'noBackup',
  'moving',
  ...MOVE_REFUSALS,
] as const
export type Refusal = (typeof REFUSALS)[number]

const updateSchema = z.object({
  type: z.literal('update'),
  table: tableViewSchema,
  steps: z.array(stepSchema),
  // Sent whenever it has changed who sits at the tables of a round, or how they are.
  tables: z.optional(z.array(tableSummarySchema)),
})

/** All that a party tells a client, whatever carries it there. */
export const TABLE_MESSAGES = {
  welcome: z.extend(updateSchema, { type: z.literal('welcome'), token: z.string() }),
  // With `anew`, the screen has changed hands or tables, or a move was taken back, and `steps` replace all that were sent before.
  update: z.extend(updateSchema, { anew: z.optional(z.literal(true)) }),
  tables: z.object({ type: z.literal('tables'), tables: z.array(tableSummarySchema) }),
  news: z.object({ type: z.literal('news'), items: z.array(newsSchema) }),
  hint: z.object({ type: z.literal('hint'), game: z.int(), step: z.int(), advice: z.nullable(adviceSchema) }),
  // `player` is null for a watcher. `reaction` is a plain string, so that a later host may have more.
  reaction: z.object({ type: z.literal('reaction'), player: z.nullable(z.int()), reaction: z.string() }),
  regulars: z.extend(bookSummarySchema, { type: z.literal('regulars') }),
  // `page` is null if the host could not read its book.
  book: z.object({ type: z.literal('book'), page: z.nullable(bookPageSchema) }),
  network: z.extend(networkReportSchema, { type: z.literal('network') }),
  bye: z.object({
    type: z.literal('bye'),
    reason: z.string(),
    detail: z.optional(z.string()),
    waitSeconds: z.optional(z.int()),
  }),
}
export type TableMessage = z.infer<(typeof TABLE_MESSAGES)[keyof typeof TABLE_MESSAGES]>
