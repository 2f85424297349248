import type { Progress } from '@core/library/shared/progress'
import type { Character } from '@core/party/shared/characters'
import { PUZZLES } from '@core/puzzles/collection'
import type { Puzzle, PuzzleGrade } from '@core/puzzles/puzzle'

export const RIVALS: Record<PuzzleGrade, Character> = {
  intro: 'hare',
  warmUp: 'wren',
  steady: 'otter',
  tricky: 'magpie',
  tough: 'lynx',
  fiendish: 'fox',
}

export const numberOf = (puzzle: Puzzle): number => PUZZLES.indexOf(puzzle) + 1

export function isSolved({ puzzles }: Pick<Progress, 'puzzles'>, { id }: Puzzle): boolean {
  return puzzles[id] === 'solved' || puzzles[id] === 'firstTry'
}

/** The first unsolved one, or the first after `last`, going round to any that were passed over. */
export function nextUnsolved(progress: Pick<Progress, 'puzzles'>, last?: Puzzle): Puzzle | undefined {
  const unsolved = PUZZLES.filter((puzzle) => puzzle !== last && !isSolved(progress, puzzle))
  return (last && unsolved.find((puzzle) => numberOf(puzzle) > numberOf(last))) ?? unsolved[0]
}
