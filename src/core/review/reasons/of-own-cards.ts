import { must } from '@core/base/result'
import { has } from '@core/bots/simulator/ranks'
import { type Card, commonRank, rankOf, without } from '@core/rules/cards'
import { isNotLast, isWild, worthOf } from '@core/rules/powers'
import type { Dilemma, Finding } from './dilemma'

const isWildCard = ({ view }: Dilemma, card: Card): boolean => isWild(view.rules, rankOf(card))
const worth = ({ view }: Dilemma, card: Card): number => worthOf(view.rules, rankOf(card))

/** Holds only where both moves lay cards, and is asked about one card of each. */
const whenBothLay =
  (test: (dilemma: Dilemma, spent: Card, better: Card) => ReturnType<Finding>): Finding =>
  (dilemma) => {
    const [[spent], [better]] = [dilemma.made.laid, dilemma.best.laid]
    return spent && better && !dilemma.best.isStranded && test(dilemma, spent, better)
  }

const spentWild = whenBothLay(
  (dilemma, spent, better) => isWildCard(dilemma, spent) && !isWildCard(dilemma, better),
)

/** How many more cards of one and the same rank the move laid than the best one. */
const surplus = ({ made, best }: Dilemma): number =>
  commonRank([...made.laid, ...best.laid]) ? made.laid.length - best.laid.length : 0

/** Which of their own cards a player spent, and which they kept. */
export const OF_OWN_CARDS = {
  missedOut: ({ made, best }) => best.goesOut && !made.goesOut,
  stranded: ({ made, best }) => made.isStranded && !best.isStranded,
  splitSet: whenBothLay((dilemma) => surplus(dilemma) < 0),
  spentSet: whenBothLay((dilemma) => surplus(dilemma) > 0),
  spentWild,
  lastWild: (dilemma) =>
    spentWild(dilemma) && !without(dilemma.held, dilemma.made.laid).some((card) => isWildCard(dilemma, card)),
  heldWild: whenBothLay(
    (dilemma, spent, better) => !isWildCard(dilemma, spent) && isWildCard(dilemma, better),
  ),
  playedHigh: whenBothLay(
    (dilemma, spent, better) => !isWildCard(dilemma, spent) && worth(dilemma, spent) > worth(dilemma, better),
  ),
  badLast: whenBothLay(({ view, held, made, best }) => {
    const isDeadEnd = (kept: Card[]): boolean =>
      kept.length > 0 && kept.every((card) => isNotLast(view.rules, rankOf(card)))
    const kept = without(held, made.laid)
    const hasNoOthers = view.deck === 0 && must(view.seats[view.own.seat]).faceDown === 0
    return hasNoOthers && isDeadEnd(kept) && !isDeadEnd(without(held, best.laid)) && { card: kept[0] }
  }),
  lowLast: whenBothLay((dilemma, spent, better) => {
    const { view, book, held, made } = dilemma
    const kept = without(view.own.hand.length > 0 ? view.own.hand : held, made.laid)
    const isLow = has(book.junk, book.worthOf(better)) && worth(dilemma, better) < worth(dilemma, spent)
    return view.deck === 0 && made.reply !== null && isLow && commonRank(kept) === rankOf(better)
  }),
} satisfies Record<string, Finding>
