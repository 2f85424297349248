import { must } from '@core/base/result'
import { deal } from '@core/engine/deal'
import type { Outcome } from '@core/engine/game'
import {
  type Card,
  FACE_RANKS,
  heightOf,
  JOKER,
  ofRank,
  type Rank,
  rankOf,
  RANKS,
  without,
} from '@core/rules/cards'
import { fullDeck, optionOf, type Options } from '@core/rules/options'
import type { Traits } from '@core/rules/power-table'
import { isNotLast, powersOf, traitsOf } from '@core/rules/powers'
import type { Rules } from '@core/rules/presets'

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
function workingRanks(rules: Options): Rank[] {
  const plain = FACE_RANKS.filter((rank) => complexityOf(rules, rank) === 0)
  return FACE_RANKS.toSorted((a, b) => complexityOf(rules, a) - complexityOf(rules, b))
    .slice(0, Math.max(RANKS_NEEDED, plain.length))
    .sort((a, b) => heightOf(a) - heightOf(b))
}

/** The lesson's deal, by the engine, with a short deck: a low hand of few ranks, and high cards to lie face up. */
export function opening(rules: Rules, deckSize: number): Outcome {
  const { tableCards, handSize, layout } = rules
  const ranks = workingRanks(rules)
  let spare = plainestFirst(rules, fullDeck(rules))
  const take = (count: number, rankAt: (index: number) => number): Card[] =>
    Array.from({ length: count }, (_, index) => {
      const ofItsRank = ofRank(spare, must(ranks.at(rankAt(index))))
      // A different suit each time, for the look of a real deal.
      const card = must(ofItsRank[spare.length % ofItsRank.length] ?? spare[0])
      spare = without(spare, [card])
      return card
    })

  // Where cards are stacked, those that go face up are dealt as part of the hand.
  const inHand = handSize + optionOf(rules, 'extraCards') - (layout === 'stack' ? tableCards : 0)
  const middle = Math.floor(ranks.length / 2)
  const pupilUp = take(tableCards, (index) => (index < 2 ? -2 : -1))
  const pupilHand = take(inHand, (index) => (index === 0 ? 1 : index < 4 ? 3 : middle))
  const tutorUp = take(tableCards, (index) => -3 - (index % 3))
  // Where players arrange, the start card is chosen as the last of them does.
  const startCard = take(rules.startCard && layout === 'dealt' ? 1 : 0, () => 0)
  // The lowest card starts, and that is to be the pupil's.
  const lowest = heightOf(must(ranks[1]))
  const rest = spare.toSorted((a, b) => Number(isAbove(b, lowest)) - Number(isAbove(a, lowest)))
  const hidden = (count: number): Card[] => rest.splice(0, count)
  const tutorHand = hidden(inHand)
  const seats = [
    ...hidden(tableCards),
    ...pupilUp,
    ...pupilHand,
    ...hidden(tableCards),
    ...tutorUp,
    ...tutorHand,
  ]
  return deal({ rules, players: 2, dealer: TUTOR, deck: [...seats, ...startCard, ...hidden(deckSize)] })
}

const isAbove = (card: Card, height: number): boolean => heightOf(rankOf(card)) > height
