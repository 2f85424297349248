import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { has } from '@core/bots/simulator/ranks'
import { fits } from '@core/engine/pile'
import type { Move } from '@core/engine/shared/moves'
import { type Card, commonRank, ofRank, rankOf, setsOf, without } from '@core/rules/cards'
import { byWorth, isNotLast, isWild, worthOf } from '@core/rules/powers'
import { LAYOUT_REASON_KINDS, type Particulars, type Reason, REASON_KINDS } from '../shared/reason'
import { compareMoves, type Finding, type MoveComparison, type MoveEffects } from './comparison'

const isWildCard = ({ view }: MoveComparison, card: Card): boolean => isWild(view.rules, rankOf(card))
const worth = ({ view }: MoveComparison, card: Card): number => worthOf(view.rules, rankOf(card))

/** Holds only where both moves lay cards, and is asked about one card of each. */
const whenBothLay =
  (test: (comparison: MoveComparison, spent: Card, better: Card) => ReturnType<Finding>): Finding =>
  (comparison) => {
    const [[spent], [better]] = [comparison.made.laid, comparison.best.laid]
    return spent && better && !comparison.best.isStranded && test(comparison, spent, better)
  }

const spentWild = whenBothLay(
  (comparison, spent, better) => isWildCard(comparison, spent) && !isWildCard(comparison, better),
)

/** How many more cards of one and the same rank the move laid than the best one. */
const surplus = ({ made, best }: MoveComparison): number =>
  commonRank([...made.laid, ...best.laid]) ? made.laid.length - best.laid.length : 0

/** Which of their own cards a player spent, and which they kept. */
const OF_OWN_CARDS = {
  missedOut: ({ made, best }) => best.goesOut && !made.goesOut,
  stranded: ({ made, best }) => made.isStranded && !best.isStranded,
  splitSet: whenBothLay((comparison) => surplus(comparison) < 0),
  spentSet: whenBothLay((comparison) => surplus(comparison) > 0),
  spentWild,
  lastWild: (comparison) =>
    spentWild(comparison) &&
    !without(comparison.ownCards, comparison.made.laid).some((card) => isWildCard(comparison, card)),
  heldWild: whenBothLay(
    (comparison, spent, better) => !isWildCard(comparison, spent) && isWildCard(comparison, better),
  ),
  playedHigh: whenBothLay(
    (comparison, spent, better) =>
      !isWildCard(comparison, spent) && worth(comparison, spent) > worth(comparison, better),
  ),
  badLast: whenBothLay(({ view, ownCards, made, best }) => {
    const isDeadEnd = (kept: Card[]): boolean =>
      kept.length > 0 && kept.every((card) => isNotLast(view.rules, rankOf(card)))
    const kept = without(ownCards, made.laid)
    const hasNoOthers = view.deck === 0 && must(view.seats[view.own.seat]).faceDown === 0
    return hasNoOthers && isDeadEnd(kept) && !isDeadEnd(without(ownCards, best.laid)) && { card: kept[0] }
  }),
  lowLast: whenBothLay((comparison, spent, better) => {
    const { view, book, ownCards, made } = comparison
    const kept = without(view.own.hand.length > 0 ? view.own.hand : ownCards, made.laid)
    const isLow = has(book.junk, book.worthOf(better)) && worth(comparison, better) < worth(comparison, spent)
    return view.deck === 0 && made.reply !== null && isLow && commonRank(kept) === rankOf(better)
  }),
} satisfies Record<string, Finding>

/** The cards by which one layout exceeds another, suits aside, the least worthy first. */
function beyond({ view }: MoveComparison, layout: Card[], other: Card[]): Card[] {
  return setsOf(byWorth(view.rules, layout)).flatMap((set) =>
    set.filter((card, index) => index >= ofRank(other, rankOf(card)).length),
  )
}

const needless = (comparison: MoveComparison): Card[] =>
  beyond(comparison, comparison.made.layout, comparison.best.layout)
const missing = (comparison: MoveComparison): Card[] =>
  beyond(comparison, comparison.best.layout, comparison.made.layout)

function weakLayout(comparison: MoveComparison): Particulars | undefined {
  const worth = (card: Card): number => worthOf(comparison.view.rules, rankOf(card))
  const [card, otherCard] = [needless(comparison)[0], missing(comparison).at(-1)]
  return card && otherCard && worth(card) < worth(otherCard) ? { card, otherCard } : undefined
}

/** Which cards lay face up after a move, and which after the best one. */
const OF_THE_LAYOUT = {
  missedRearranging: (comparison) => comparison.made.type !== 'arrange' && weakLayout(comparison),
  weakLayout,
  unstacked(comparison) {
    const { made, best } = comparison
    const card = missing(comparison).findLast((each) => ofRank(best.layout, rankOf(each)).length > 1)
    return best.layout.length > made.layout.length && card && { card }
  },
  neededInHand(comparison) {
    const card = needless(comparison).at(-1)
    return card && { card }
  },
} satisfies Record<string, Finding>

/** The seat that would play next after either move, if it is the same one and the best move leaves it nothing. */
const couldBlock = ({ made, best }: MoveComparison): { seat: number } | false =>
  Boolean(best.reply?.isBlocked) &&
  made.reply !== null &&
  made.reply.seat === best.reply?.seat && { seat: made.reply.seat }

/** What a move left to the next player, going by the cards that they were known to hold. */
const OF_THE_NEXT_PLAYER = {
  letOut: (comparison) => comparison.made.reply?.canGoOut && couldBlock(comparison),
  letOff: (comparison) => comparison.made.reply?.canPlay && couldBlock(comparison),
  gaveFour: ({ view, made, best }) =>
    made.laid.length > 0 &&
    made.reply?.canMakeFour &&
    !best.reply?.canMakeFour && { seat: made.reply.seat, count: view.rules.burnCount },
  tooEasy({ made: { laid, reply }, best }) {
    if (laid.length === 0 || best.laid.length === 0 || !reply || reply.seat !== best.reply?.seat) return false
    const gains = [reply.seenThatFit - best.reply.seenThatFit, reply.unseenThatFit - best.reply.unseenThatFit]
    return Math.min(...gains) >= 0 && Math.max(...gains) > 0 && { seat: reply.seat }
  },
} satisfies Record<string, Finding>

/** Nobody would much mind picking up this many. */
const SMALL_PILE = 3
const EVEN = 0.5

const lands = ({ laid, isStranded }: MoveEffects): boolean => laid.length > 0 && !isStranded

const refusedPile = ({ made, best }: MoveComparison): boolean =>
  best.type === 'pickUp' && (lands(made) || made.type === 'flip')

/** Taking the pile, leaving it and burning it. */
const OF_THE_PILE = {
  pickedUp: ({ made, best }) => made.type === 'pickUp' && lands(best),
  untriedFlip: ({ made, best }) => made.type === 'pickUp' && best.type === 'flip',
  untriedDraw: ({ made, best }) => made.type === 'pickUp' && best.type === 'draw',
  riskedDraw: ({ made, best }) => made.type === 'draw' && lands(best),
  wildInPile(comparison) {
    const { rules, pile } = comparison.view
    const card = byWorth(rules, pile).findLast((each) => isWild(rules, rankOf(each)))
    return refusedPile(comparison) && card && { card }
  },
  riskedFlip(comparison) {
    const { view, unplaced, made } = comparison
    const isLast = must(view.seats[view.own.seat]).faceDown === 1
    const lucky = unplaced.filter(
      (card) => fits(view.rules, view.pile, card) && !(isLast && isNotLast(view.rules, rankOf(card))),
    )
    const chance = lucky.length / unplaced.length
    return refusedPile(comparison) && made.type === 'flip' && chance < EVEN && { chance }
  },
  setInPile(comparison) {
    const { rules, pile, own } = comparison.view
    const card = byWorth(rules, pile).findLast((each) => ofRank(own.hand, rankOf(each)).length > 0)
    const spentWild = comparison.made.laid.some((each) => isWild(rules, rankOf(each)))
    return refusedPile(comparison) && !spentWild && card && { card }
  },
  playedOn: (comparison) => refusedPile(comparison) && lands(comparison.made),
  missedFour: ({ view, made, best }) =>
    best.burnsBy === 'fourOfAKind' &&
    !made.burnsBy &&
    made.type !== 'draw' && { count: view.rules.burnCount },
  earlyFour: ({ view, made, best }) =>
    made.burnsBy === 'fourOfAKind' && !best.burnsBy && lands(best) && { count: view.rules.burnCount },
  wastedBurn: ({ view: { pile }, made, best }) =>
    made.burnsBy === 'power' &&
    !best.burnsBy &&
    best.type !== 'draw' &&
    pile.length <= SMALL_PILE && { count: pile.length },
  missedBurn: ({ view: { pile }, made, best }) =>
    best.burnsBy === 'power' &&
    !made.burnsBy &&
    lands(made) &&
    pile.length > SMALL_PILE && { count: pile.length },
} satisfies Record<string, Finding>

const FINDINGS: Record<Exclude<Reason['kind'], 'general'>, Finding> = {
  ...OF_OWN_CARDS,
  ...OF_THE_LAYOUT,
  ...OF_THE_NEXT_PLAYER,
  ...OF_THE_PILE,
}

/** What sets a costly move apart from the best one, from nothing but what its seat had seen. Both must be legal. */
export function reasonFor(sight: Sight, made: Move, best: Move): Reason {
  const comparison = compareMoves(sight, made, best)
  const isOfLayout = made.type === 'arrange' || best.type === 'arrange'
  for (const kind of isOfLayout ? LAYOUT_REASON_KINDS : REASON_KINDS) {
    const found = FINDINGS[kind](comparison)
    if (found) return found === true ? { kind } : { kind, ...found }
  }
  return { kind: 'general' }
}
