// What a person has stored is read entry by entry, so that one that is damaged spoils no other.
import * as z from 'zod/mini'
import { placeOf } from './faults'

/** A list, without the entries that do not fit. Anything but a list is an empty one. */
export function goodEntries<Entry>(entry: z.ZodMiniType<Entry>): z.ZodMiniType<Entry[]> {
  return z.pipe(
    z.catch(z.array(z.unknown()), []),
    z.transform((entries) =>
      entries.flatMap((given) => {
        const read = entry.safeParse(given)
        return read.success ? [read.data] : []
      }),
    ),
  )
}

/** The same for the fields of an object. */
export function goodFields<Value>(
  key: z.ZodMiniType<string>,
  value: z.ZodMiniType<Value>,
): z.ZodMiniType<Record<string, Value>> {
  const fields = goodEntries(z.tuple([key, value]))
  return z.pipe(
    z.catch(z.record(z.string(), z.unknown()), {}),
    z.transform((given) => Object.fromEntries(fields.parse(Object.entries(given)))),
  )
}

/** The first place in a document whose content is not in what was read from it, and which writing that back would erase. */
export function firstLost(document: unknown, read: unknown): string | null {
  const path = lostPath(document, read)
  return path && placeOf(path)
}

function lostPath(document: unknown, read: unknown): PropertyKey[] | null {
  if (typeof document !== 'object' || document === null) return document === read ? null : []
  if (typeof read !== 'object' || read === null) return []
  // Once an entry has been left out, the next is in its place, and says nothing of what was wrong with it.
  const hasShrunk = Array.isArray(document) && Array.isArray(read) && read.length < document.length
  for (const [key, value] of Object.entries(document)) {
    const inner = lostPath(value, (read as Record<string, unknown>)[key])
    if (inner) return [Array.isArray(document) ? Number(key) : key, ...(hasShrunk ? [] : inner)]
  }
  return null
}
