import * as z from 'zod/mini'
import { goodFields } from '@core/base/good-entries'
import { challengeResultsSchema } from '@core/challenges/shared/results'

export const puzzleIdSchema = z.string().check(z.regex(/^[a-z\d][\w-]{0,63}$/i))

/** A puzzle has none of these until it is tried. `solved` is after a wrong try. */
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
