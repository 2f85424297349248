import { type Card, ofRank, rankOf, setsOf } from '@core/rules/cards'
import { byWorth, worthOf } from '@core/rules/powers'
import type { Particulars } from '../shared/reason'
import type { MoveComparison, Finding } from './comparison'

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
export const OF_THE_LAYOUT = {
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
