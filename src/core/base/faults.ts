import type * as z from 'zod/mini'
import { because, type Cause, causeAt } from './cause'

const LONGEST_QUOTE = 40

/** The first thing wrong with some data, and where: `rules.handSize: must be at most 7, not 9`. */
export function firstFault(error: z.core.$ZodError): Cause {
  const { message, path } = error.issues[0] ?? { message: error.message, path: [] }
  const cause = (parseJson(message) as Cause | undefined) ?? because('unfit', { detail: message })
  return path.length > 0 ? causeAt(placeOf(path), cause) : cause
}

/** A place in a document, such as `moves[3].cards`. */
export function placeOf(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${clipped(String(key))}`))
    .join('')
    .replace(/^\./, '')
}

/** As much of someone's text as a message should quote. */
export function clipped(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown)
}

/** The code of a failed system call, such as `ENOENT`. */
export function codeOf(thrown: unknown): string | null {
  return thrown instanceof Error && 'code' in thrown && typeof thrown.code === 'string' ? thrown.code : null
}

/** Text that is not JSON gives undefined, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
