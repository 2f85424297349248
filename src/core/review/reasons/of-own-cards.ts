import { must } from '@core/base/result'
import { has } from '@core/bots/simulator/ranks'
import { type Card, commonRank, rankOf, without } from '@core/rules/cards'
import { isNotLast, isWild, worthOf } from '@core/rules/powers'
import type { MoveComparison, Finding } from './comparison'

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
export const OF_OWN_CARDS = {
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
