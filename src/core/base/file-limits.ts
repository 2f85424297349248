import * as z from 'zod/mini'
import { asMessage, because, type Cause } from './cause'

const MAX_FILE_MIB = 16

/** Each is far above what the longest game needs, and low enough that no file can exhaust memory. */
export const FILE_LIMITS = {
  bytes: MAX_FILE_MIB * 2 ** 20,
  values: 1_000_000,
  /** In any one list or object. The stalemate rule ends every game in fewer moves. */
  entries: 100_000,
  nesting: 64,
  /** The parser builds a text piece by piece, with a piece for each backslash. */
  backslashes: 500_000,
  /** Of a deck, a move's cards or the players. Nearer misses get a more helpful message than a limit. */
  shortList: 1000,
  nameLength: 1000,
  /** Of any text in a save or the settings. */
  storedTextLength: 100_000,
}

export type Counted = 'entries' | 'characters' | 'values' | 'nesting' | 'backslashes'

export const overLimit = (limit: number, things: Counted): Cause => because(`overLimit.${things}`, { limit })

/** Why a file of this many bytes is not read, or null. */
export function sizeFault(bytes: number, mostMiB = MAX_FILE_MIB): Cause | null {
  return bytes > mostMiB * 2 ** 20 ? because('tooLarge', { limit: mostMiB }) : null
}

/** A list that is counted before its entries are read, since each bad entry costs a report. */
export function listOf<Entry>(entry: z.ZodMiniType<Entry>, limit: number): z.ZodMiniType<Entry[]> {
  return z.pipe(
    z.array(z.unknown()).check(z.maxLength(limit, { error: asMessage(overLimit(limit, 'entries')) })),
    z.array(entry),
  )
}

export const writtenNameSchema = z.string().check(
  z.maxLength(FILE_LIMITS.nameLength, {
    error: asMessage(overLimit(FILE_LIMITS.nameLength, 'characters')),
  }),
)
