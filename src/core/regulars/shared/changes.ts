// What the owner of a book may do to its names.
import * as z from 'zod/mini'
import type { Cause } from '@core/base/cause'
import { writtenNameSchema } from '@core/base/file-limits'
import type { Book } from '@core/party/shared/regulars'

/** `into` is another person's name for a merge, and a new name for a rename. To forget someone takes none. */
export const wantedChangeSchema = z.object({
  kind: z.enum(['merge', 'rename', 'forget']),
  name: writtenNameSchema,
  into: z.optional(writtenNameSchema),
})
export type WantedChange = z.infer<typeof wantedChangeSchema>

/** One that has been undone is kept, so that importing an older copy of the book does not bring it back. */
export const nameChangeSchema = z.extend(wantedChangeSchema, {
  id: writtenNameSchema,
  at: z.iso.datetime(),
  isUndone: z.optional(z.boolean()),
})
export type NameChange = z.infer<typeof nameChangeSchema>

export type ChangeRefusal =
  | 'nameMissing'
  | 'nameTooLong'
  | 'nameNotText'
  | 'nameInBook'
  | 'noSuchRegular'
  | 'samePerson'
  | 'haveMet'
  | 'noSuchChange'
  | 'tooManyChanges'
  | 'unsaved'

/** The book as its owner sees it, with the changes that can be undone, the latest first. */
export interface OwnBook extends Book {
  changes: NameChange[]
  /** The games that could not be read, and are left out. */
  damaged: { file: string; cause: Cause }[]
}

/** How much an import has added. */
export interface Imported {
  evenings: number
  games: number
  changes: number
}
