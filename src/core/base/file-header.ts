import * as z from 'zod/mini'
import { asMessage, because, mustBe } from './cause'

export const BOOK_FORMAT = 'tens-and-twos/regulars'
export const RECORD_FORMAT = 'tens-and-twos/game'
export const RULES_FORMAT = 'tens-and-twos/rules'

/** The version in which records and rules files are written. Every earlier one is read too. */
export const LATEST_VERSION = 3

function versionFault(input: unknown, versions: number[]): string {
  if (typeof input === 'number' && input > versions.length)
    return asMessage(because('newer', { version: String(input) }))
  if (versions.length === 1) return mustBe('1')
  return mustBe(
    because(typeof input === 'string' ? 'wanted.bareVersion' : 'wanted.version', {
      earlier: versions.slice(0, -1).join(', '),
      latest: versions.length,
    }),
  )
}

/** The two fields that say what a file is, with messages for whoever chose the wrong one. */
export function fileHeader<Format extends string>(
  format: Format,
  latest = LATEST_VERSION,
): { format: z.ZodMiniLiteral<Format>; version: z.ZodMiniLiteral<number> } {
  const versions = Array.from({ length: latest }, (_, index) => index + 1)
  return {
    format: z.literal(format, { error: mustBe(`"${format}"`) }),
    version: z.literal(versions, { error: ({ input }) => versionFault(input, versions) }),
  }
}
