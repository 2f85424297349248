import * as z from 'zod'
import { asMessage, because, mustBe } from './cause'

/** The versions of the file formats that can be read. A file is written in the latest. */
export const VERSIONS = [1, 2] as const
export type Version = (typeof VERSIONS)[number]
export const LATEST_VERSION: Version = 2

function versionFault({ input }: { input: unknown }): string {
  if (typeof input === 'number' && input > LATEST_VERSION)
    return asMessage(because('newer', { version: String(input) }))
  return mustBe(
    because(typeof input === 'string' ? 'wanted.bareVersion' : 'wanted.version', {
      earlier: VERSIONS.slice(0, -1).join(', '),
      latest: LATEST_VERSION,
    }),
  )
}

/** The two fields that say what a file is, with messages for whoever chose the wrong one. */
export function fileHeader<Format extends string>(
  format: Format,
): { format: z.ZodLiteral<Format>; version: z.ZodLiteral<Version> } {
  return {
    format: z.literal(format, { error: mustBe(`"${format}"`) }),
    version: z.literal(VERSIONS, { error: versionFault }),
  }
}
