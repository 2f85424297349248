import { fail, ok, type Result } from '@core/base/result'
import { cardsIn, GRADE_NAMES, gradeOf, type Puzzle, type PuzzleGrade } from '@core/puzzles/puzzle'

/** One from each family at most, since its members are alike. In order, or the grade that has too few. */
export function chosen(families: Puzzle[][], perGrade: number): Result<Puzzle[], PuzzleGrade> {
  const unused = new Set(families)
  const taken: Puzzle[] = []
  // The hardest are the scarcest, so they choose first.
  for (const grade of GRADE_NAMES.toReversed()) {
    for (let count = 0; count < perGrade; count++) {
      const [best] = [...unused]
        .flatMap((family) => family.map((puzzle) => ({ family, puzzle, sameness: sameness(puzzle, taken) })))
        .filter(({ puzzle }) => gradeOf(puzzle) === grade && taken.every(({ id }) => id !== puzzle.id))
        .sort((a, b) => a.sameness - b.sameness)
      if (!best) return fail(grade)
      unused.delete(best.family)
      taken.push(best.puzzle)
    }
  }
  const rank = (puzzle: Puzzle): number => GRADE_NAMES.indexOf(gradeOf(puzzle))
  return ok(taken.sort((a, b) => rank(a) - rank(b) || a.difficulty - b.difficulty))
}

/** Rules and ideas should vary, within a grade above all. Among equals, the fewer cards the better. */
function sameness(puzzle: Puzzle, taken: Puzzle[]): number {
  return taken.reduce(
    (sum, other) => {
      const shared = Number(other.rules === puzzle.rules) + Number(other.idea === puzzle.idea)
      return sum + shared * (gradeOf(other) === gradeOf(puzzle) ? 4 : 1)
    },
    cardsIn(puzzle).length / 2,
  )
}
