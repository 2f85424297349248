// The evenings and games that the book is worked out from, and the file in which they travel to another computer.
import * as z from 'zod/mini'
import { because, type Cause } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { BOOK_FORMAT, fileHeader } from '@core/base/file-header'
import { FILE_LIMITS, listOf } from '@core/base/file-limits'
import { fail, ok, type Result } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { MOST_STANDINGS } from '@core/party/shared/evening'
import { cardSchema } from '@core/rules/cards'
import { MAX_PLAYERS } from '@core/rules/options'
import { type NameChange, nameChangeSchema } from './shared/changes'

export const BOOK_VERSION = 1

const text = z.string().check(z.maxLength(FILE_LIMITS.nameLength))
const count = z.int().check(z.minimum(0), z.maximum(1_000_000))

/** One person's evening. No two lines of an evening have the same name. */
const lineSchema = z.object({
  name: text,
  character: z.optional(text),
  games: count,
  wins: count,
  losses: count,
  /** How often they finished ahead of each line of the evening, in the order of the lines. */
  ahead: listOf(count, MOST_STANDINGS),
  awards: listOf(z.object({ kind: text, size: count, card: z.optional(cardSchema) }), MOST_STANDINGS),
  /** They won the evening, or lost it. */
  title: z.optional(z.enum(['champion', 'loser'])),
})
export type Line = z.infer<typeof lineSchema>

const eveningEntrySchema = z.object({
  id: text,
  at: z.iso.datetime(),
  games: count,
  isOver: z.boolean(),
  /** The people, best first. */
  lines: listOf(lineSchema, MOST_STANDINGS),
})
export type EveningEntry = z.infer<typeof eveningEntrySchema>

const gameEntrySchema = z.object({
  id: text,
  at: z.iso.datetime(),
  /** The id of its evening, where that is known. */
  evening: z.optional(text),
  /** The order of finishing. Null is a bot, or someone who has been forgotten. */
  order: listOf(z.nullable(text), MAX_PLAYERS),
})
export type GameEntry = z.infer<typeof gameEntrySchema>

export interface Entries {
  evenings: EveningEntry[]
  games: GameEntry[]
  changes: NameChange[]
}

export const NO_ENTRIES: Entries = { evenings: [], games: [], changes: [] }

const bookFileSchema = z.object({
  ...fileHeader(BOOK_FORMAT, BOOK_VERSION),
  evenings: listOf(eveningEntrySchema, FILE_LIMITS.entries),
  games: listOf(gameEntrySchema, FILE_LIMITS.entries),
  changes: listOf(nameChangeSchema, FILE_LIMITS.shortList),
})

export function readEntries(document: unknown): Result<Entries, Cause> {
  if (Object(document).format !== BOOK_FORMAT) return fail(because('notBook'))
  const read = bookFileSchema.safeParse(document, IN_PLAIN_WORDS)
  if (!read.success) return fail(firstFault(read.error))
  const { evenings, games, changes } = read.data
  return ok({ evenings, games, changes })
}

export const earliestFirst = (a: { at: string }, b: { at: string }): number =>
  Date.parse(a.at) - Date.parse(b.at)

/** Each evening, game and change once, the earliest first. Of two copies, the one that knows more stands, or else `own`'s. */
export function united(own: Entries, other: Entries): Entries {
  return {
    evenings: unique([...own.evenings, ...other.evenings], ({ games, isOver }) => 2 * games + Number(isOver)),
    games: unique([...own.games, ...other.games], ({ evening }) => Number(evening !== undefined)),
    changes: unique([...own.changes, ...other.changes], ({ isUndone }) => Number(isUndone === true)),
  }
}

function unique<Entry extends { id: string; at: string }>(
  entries: Entry[],
  knowledge: (entry: Entry) => number,
): Entry[] {
  const byId = new Map<string, Entry>()
  for (const entry of entries) {
    const known = byId.get(entry.id)
    if (!known || knowledge(entry) > knowledge(known)) byId.set(entry.id, entry)
  }
  return [...byId.values()].sort(earliestFirst)
}
