import * as z from 'zod/mini'

export const FORFEIT_LISTS = ['family', 'pub', 'own'] as const
export type ForfeitList = (typeof FORFEIT_LISTS)[number]

/** Each shipped list has this many. Their words are in the language catalogues, so each screen shows its own. */
export const SHIPPED_FORFEITS = 16
export const MOST_OWN_FORFEITS = 200
export const LONGEST_FORFEIT = 140

export const BIG_PICK_UP = 15
/** What else draws a forfeit, if the owner chooses. Losing always does. */
export const TRIGGERS = ['bigPickUp', 'lastFlip', 'firstPickUp'] as const
export type Trigger = (typeof TRIGGERS)[number]

export const forfeitSettingsSchema = z.object({
  list: z.enum(FORFEIT_LISTS),
  triggers: z.array(z.enum(TRIGGERS)).check(z.maxLength(TRIGGERS.length)),
})
export type ForfeitSettings = z.infer<typeof forfeitSettingsSchema>

/** `cause` and `list` are plain strings, so that a later host may have more. */
export const forfeitSchema = z.object({
  id: z.int(),
  game: z.int(),
  player: z.int(),
  name: z.string(),
  character: z.optional(z.string()),
  cause: z.string(),
  list: z.string(),
  /** Which of its list it is, from 1. */
  number: z.int(),
  /** Only for one of the owner's own. */
  text: z.optional(z.string()),
  status: z.enum(['drawn', 'done', 'passed']),
})
export type Forfeit = z.infer<typeof forfeitSchema>

/** A bullet or a number that came along from a list elsewhere. */
const LIST_MARK = /^(?:[-*•◦▪–—]|\d{1,3}[.)])(?:\s+|$)/u

/** One forfeit a line, as people type or paste them. */
export function forfeitsIn(text: string): string[] {
  const lines = text.split(/[\n\r\v\f\u0085\u2028\u2029]/).map((line) =>
    line
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/[\u202A-\u202E\u2066-\u2069]/g, '')
      .trim()
      .replace(LIST_MARK, ''),
  )
  return [...new Set(lines.filter((line) => line !== ''))]
}

export const isTooLong = (forfeit: string): boolean => [...forfeit].length > LONGEST_FORFEIT
