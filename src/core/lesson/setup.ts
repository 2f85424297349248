import { must } from '@core/base/result'
import { type Card, FACE_RANKS, heightOf, JOKER, type Rank, rankOf, RANKS } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import type { Traits } from '@core/rules/power-table'
import { isNotLast, powersOf, traitsOf } from '@core/rules/powers'

/** The lesson's two seats. */
export const PUPIL = 0
export const TUTOR = 1

/** More would not fit in the time, nor in a newcomer's head. */
const MOST_FEATURED = 3
/** A low card, a set or two, two ranks to lie face up, and room between them for the tutor. */
const RANKS_NEEDED = 6

/** What changes a game most comes first. Reversing and picking show nothing with one opponent. */
const BY_IMPORTANCE: ((traits: Traits) => boolean)[] = [
  ({ pile }) => pile !== undefined,
  ({ follow }) => follow === 'anything',
  ({ follow }) => follow === 'lower',
  ({ follow }) => follow === 'beneath',
  ({ turn }) => turn === 'skip' || turn === 'again',
  ({ wild }) => wild === true,
  () => true,
]

export const isSpecial = (rules: Options, rank: Rank): boolean => powersOf(rules, rank).length > 0

/** With one opponent, the pupil would have to answer this card themselves, and their face-up cards could not. */
function isTrap(rules: Options, rank: Rank): boolean {
  const { turn, follow } = traitsOf(rules, rank)
  if (turn !== 'again' && turn !== 'skip') return false
  return follow ? follow === 'lower' : heightOf(rank) > heightOf(must(workingRanks(rules).at(-1)))
}

/** The special ranks that the lesson deals on purpose, no two alike. */
export function featuredRanks(rules: Options): Rank[] {
  const importance = (rank: Rank): number => BY_IMPORTANCE.findIndex((has) => has(traitsOf(rules, rank)))
  const powers = (rank: Rank): string => powersOf(rules, rank).join()
  return RANKS.filter(
    (rank) => isSpecial(rules, rank) && (rank !== JOKER || rules.jokers) && !isTrap(rules, rank),
  )
    .filter((rank, index, all) => all.findIndex((other) => powers(other) === powers(rank)) === index)
    .sort((a, b) => importance(a) - importance(b))
    .slice(0, MOST_FEATURED)
}

/** 0 for a rank that needs no explaining, 1 for one with a limit, and 2 for one with a power. */
export function complexityOf(rules: Options, rank: Rank): number {
  if (isSpecial(rules, rank)) return 2
  return Number(isNotLast(rules, rank) || Boolean(rules.notOn?.[rank]?.length))
}

/** The plainest first, and among those the lowest. */
export function plainestFirst(rules: Options, cards: readonly Card[]): Card[] {
  const order = (card: Card): number =>
    complexityOf(rules, rankOf(card)) * RANKS.length + heightOf(rankOf(card))
  return cards.toSorted((a, b) => order(a) - order(b))
}

/** The ranks that need no explaining, rising; with the next plainest, where the rules leave too few. */
export function workingRanks(rules: Options): Rank[] {
  const plain = FACE_RANKS.filter((rank) => complexityOf(rules, rank) === 0)
  return FACE_RANKS.toSorted((a, b) => complexityOf(rules, a) - complexityOf(rules, b))
    .slice(0, Math.max(RANKS_NEEDED, plain.length))
    .sort((a, b) => heightOf(a) - heightOf(b))
}
