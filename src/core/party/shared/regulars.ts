// What a party's clients are shown of the host's book of regulars.
import * as z from 'zod/mini'
import { cardSchema } from '@core/rules/cards'

const faceSchema = z.object({ name: z.string(), character: z.optional(z.string()) })
export type Face = z.infer<typeof faceSchema>

const regularSchema = z.extend(faceSchema, {
  evenings: z.int(),
  games: z.int(),
  wins: z.int(),
  losses: z.int(),
  /** The evenings that they have won. */
  titles: z.int(),
  rating: z.int(),
  /** Their rating on each of the page's `dates`, or null before their first game. */
  ratings: z.array(z.nullable(z.int())),
  /** Their last few games, the latest last. */
  form: z.array(z.enum(['win', 'loss', 'between'])),
  /** Whoever has the best record against them: how often that person finished `ahead` of them, and `behind`. */
  nemesis: z.optional(z.extend(faceSchema, { ahead: z.int(), behind: z.int() })),
  /** Their greatest of each kind. */
  awards: z.array(z.object({ kind: z.string(), size: z.int(), card: z.optional(cardSchema) })),
})
export type Regular = z.infer<typeof regularSchema>

/** The table of one year, or with a null `year` of all time. */
export const bookPageSchema = z.object({
  year: z.nullable(z.int()),
  /** Every year in which there was an evening, the latest first. */
  years: z.array(z.int()),
  dates: z.array(z.string()),
  /** Best first. */
  regulars: z.array(regularSchema),
})
export type BookPage = z.infer<typeof bookPageSchema>

/** `run` is how many evenings in a row they have held it, of those that they played in. */
const holderSchema = z.extend(faceSchema, { run: z.int() })

export const MILESTONES = ['newLeader', 'firstTitle', 'streakEnded', 'firstWin'] as const

/** `kind` is a plain string, so that a later host may tell of more. */
const milestoneSchema = z.extend(faceSchema, { kind: z.string(), run: z.optional(z.int()) })
export type Milestone = z.infer<typeof milestoneSchema>

export const bookSummarySchema = z.object({
  /** Those who played most lately come first. */
  names: z.array(faceSchema),
  champion: z.optional(holderSchema),
  loser: z.optional(holderSchema),
  /** What the party's own evening has changed, once it is over. */
  milestones: z.array(milestoneSchema),
})
export type BookSummary = z.infer<typeof bookSummarySchema>

export interface Book {
  summary: BookSummary
  /** All time, and then each year. */
  pages: BookPage[]
}

/** A year with no evenings has an empty page. With no year given, it is the latest that had one. */
export function pageOf({ pages }: Book, wanted: number | null | undefined): BookPage {
  const years = pages[0]?.years ?? []
  const year = wanted === undefined ? (years[0] ?? null) : wanted
  return pages.find((page) => page.year === year) ?? { year, years, dates: [], regulars: [] }
}
