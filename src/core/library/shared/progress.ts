import * as z from 'zod/mini'
import { goodFields } from '@core/base/good-entries'
import { dateOf } from '@core/challenges/shared/calendar'
import { challengeResultsSchema, type DailyResult } from '@core/challenges/shared/results'

export const puzzleIdSchema = z.string().check(z.regex(/^[a-z\d][\w-]{0,63}$/i))

/** From worst to best. A puzzle has none of these until it is tried. `solved` is after a wrong try. */
const PUZZLE_MARKS = ['missed', 'solved', 'firstTry'] as const
export type PuzzleMark = (typeof PUZZLE_MARKS)[number]

/** What one person has achieved alone. */
export const progressSchema = z.extend(challengeResultsSchema, {
  puzzles: goodFields(puzzleIdSchema, z.enum(PUZZLE_MARKS)),
})
export type Progress = z.infer<typeof progressSchema>

export const noProgress = (): Progress => progressSchema.parse({})

/** A puzzle that has been solved keeps its mark, however it goes when it is played again. */
export function withPuzzleTried(progress: Progress, id: string, solved: boolean): Progress {
  const before = Object.hasOwn(progress.puzzles, id) ? progress.puzzles[id] : undefined
  if (before && (before !== 'missed' || !solved)) return progress
  const mark = !solved ? 'missed' : before ? 'solved' : 'firstTry'
  return { ...progress, puzzles: { ...progress.puzzles, [id]: mark } }
}

/** Those of `brought` whose key is neither in `own` nor earlier in the list. */
function newAmong<Result>(own: Result[], brought: Result[], keyOf: (result: Result) => string): Result[] {
  const seen = new Set(own.map(keyOf))
  return brought.filter((result) => !seen.has(keyOf(result)) && seen.add(keyOf(result)))
}

/** One person's progress from two devices. A date keeps the try that it has, and a puzzle takes the better mark. */
export function mergedProgress(own: Progress, brought: Progress): { merged: Progress; added: number } {
  const daily = newAmong(own.daily, brought.daily, ({ dealtAt }) => dateOf(dealtAt))
  const ladder = newAmong(own.ladder, brought.ladder, ({ table }) => table)
  const worthOf = (mark: unknown): number => PUZZLE_MARKS.findIndex((known) => known === mark)
  const puzzles = Object.entries(brought.puzzles).filter(
    ([id, mark]) => worthOf(mark) > worthOf(own.puzzles[id]),
  )
  const added = daily.length + ladder.length + puzzles.length
  if (added === 0) return { merged: own, added }

  const byTime = (a: DailyResult, b: DailyResult): number => Date.parse(a.dealtAt) - Date.parse(b.dealtAt)
  const merged = {
    ...own,
    daily: [...own.daily, ...daily].sort(byTime),
    ladder: [...own.ladder, ...ladder],
    puzzles: { ...own.puzzles, ...Object.fromEntries(puzzles) },
  }
  return { merged, added }
}
