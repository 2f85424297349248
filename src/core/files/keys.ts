import { closestMatch } from 'leven'
import { clipped } from '@core/base/faults'

export type Path = (string | number)[]
export type Fields = Record<string, unknown>

/** What people put in a file for other people, where JSON has no comments. */
const REMARK = /^(\/\/|[#$]|(comment|note|remark|description|about|title|author|source|url|date)s?\d*$)/

const MOST_SLIPS = 2
const LETTERS_PER_SLIP = 3

const bare = (key: string): string => clipped(key.replace(/[\s_\p{Pd}]/gu, '')).toLowerCase()

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isRemark = (key: string): boolean => REMARK.test(bare(key))

/** Finds the known key that differs from a written one only by case, spaces, dashes or underscores. */
export function speller(known: readonly string[]): (written: string | number) => string | undefined {
  const byBare = new Map(known.map((key) => [bare(key), key]))
  return (written) => byBare.get(bare(String(written)))
}

/** The place whose key is a slip or two of the hand away from this one. Of two as near, the first. */
export function likeliest(key: string, places: Path[]): Path | undefined {
  const written = bare(key)
  const keys = places.map((place) => bare(String(place.at(-1))))
  const maxDistance = Math.min(MOST_SLIPS, Math.floor(written.length / LETTERS_PER_SLIP))
  const like = closestMatch(written, keys, { maxDistance })
  return like === undefined ? undefined : places[keys.indexOf(like)]
}
