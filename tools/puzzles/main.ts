import { writeFileSync } from 'node:fs'
import { program } from 'commander'
import { must } from '@core/base/result'
import { seededRandom } from '@core/bots/seeded'
import { GRADE_NAMES, gradeOf, GRADES, type Puzzle, type PuzzleSeat } from '@core/puzzles/puzzle'
import type { ShippedId } from '@core/rules/gallery'
import { wholeNumber } from '../whole-number'
import { family } from './hill-climbing'
import { chosen } from './selection'

/** Those whose endgames differ from one another. */
const RULE_SETS: ShippedId[] = [
  'tens-and-twos',
  'four-down',
  'idiot',
  'party',
  'vandtia',
  'palace',
  'backpacker',
  'low-fives',
  'zweeds-pesten',
  'jokers-gift',
]

/** A newcomer has played these rules already, and so has only the puzzle to think about. */
const INTRO_RULES: ShippedId = 'tens-and-twos'
/** Not every family has an easy member. */
const FAMILIES_PER_INTRO = 2

const { seed, families, perGrade, out } = program
  .name('puzzles')
  .description('Breeds endgames with one winning line. The same options give the same puzzles.')
  .option('--seed <number>', 'where the chance comes from', wholeNumber, 1)
  .option('--families <number>', 'how many to breed', wholeNumber, 240)
  .option('--per-grade <number>', 'how many puzzles to keep of each grade', wholeNumber, 16)
  .option('--out <file>', 'where to write them', 'src/core/puzzles/collection.json')
  .parse()
  .opts<{ seed: number; families: number; perGrade: number; out: string }>()

function seatInText({ hand, faceUp, faceDown }: PuzzleSeat): string {
  const zones = faceDown.length > 0 ? [hand, faceUp, faceDown] : [hand]
  return zones.flatMap((cards, index) => (index > 0 ? ['/', ...cards] : cards)).join(' ')
}

function stored({ id, rules, pile, player, rival, line, idea, difficulty, isIntro }: Puzzle): object {
  const cards = { pile: pile.join(' '), player: seatInText(player), rival: seatInText(rival) }
  return { id, rules, ...cards, line: line.join(', '), idea, difficulty, isIntro }
}

const random = seededRandom(seed)
const mixed = Array.from({ length: families }, (_, index) =>
  family(must(RULE_SETS[index % RULE_SETS.length]), random),
)
const intros = Array.from({ length: perGrade * FAMILIES_PER_INTRO }, () =>
  family(INTRO_RULES, random)
    .filter(({ difficulty }) => difficulty < GRADES.steady)
    .map((puzzle): Puzzle => ({ ...puzzle, isIntro: true })),
)
const bred = [...mixed, ...intros]
for (const grade of GRADE_NAMES) {
  const reached = bred.filter((members) => members.some((puzzle) => gradeOf(puzzle) === grade))
  console.log(`${grade}: ${reached.length} of ${bred.length} families`)
}
const choice = chosen(bred, perGrade)
const puzzles = choice.ok
  ? choice.value
  : program.error(`Too few puzzles are ${choice.error}. Breed more families.`)
writeFileSync(out, `${JSON.stringify(puzzles.map(stored), null, 2)}\n`)
console.log(`Wrote ${puzzles.length} puzzles to ${out}.`)
