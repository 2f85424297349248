import { type Card, ofRank, rankOf, setsOf } from '@core/rules/cards'
import { byWorth, worthOf } from '@core/rules/powers'
import type { Particulars } from '../shared/reason'
import type { Dilemma, Finding } from './dilemma'

/** The cards by which one layout exceeds another, suits aside, the least worthy first. */
function beyond({ view }: Dilemma, layout: Card[], other: Card[]): Card[] {
  return setsOf(byWorth(view.rules, layout)).flatMap((set) =>
    set.filter((card, index) => index >= ofRank(other, rankOf(card)).length),
  )
}

const needless = (dilemma: Dilemma): Card[] => beyond(dilemma, dilemma.made.layout, dilemma.best.layout)
const missing = (dilemma: Dilemma): Card[] => beyond(dilemma, dilemma.best.layout, dilemma.made.layout)

function weakLayout(dilemma: Dilemma): Particulars | undefined {
  const worth = (card: Card): number => worthOf(dilemma.view.rules, rankOf(card))
  const [card, otherCard] = [needless(dilemma)[0], missing(dilemma).at(-1)]
  return card && otherCard && worth(card) < worth(otherCard) ? { card, otherCard } : undefined
}

/** Which cards lay face up after a move, and which after the best one. */
export const OF_THE_LAYOUT = {
  missedRearranging: (dilemma) => dilemma.made.type !== 'arrange' && weakLayout(dilemma),
  weakLayout,
  unstacked(dilemma) {
    const { made, best } = dilemma
    const card = missing(dilemma).findLast((each) => ofRank(best.layout, rankOf(each)).length > 1)
    return best.layout.length > made.layout.length && card && { card }
  },
  neededInHand(dilemma) {
    const card = needless(dilemma).at(-1)
    return card && { card }
  },
} satisfies Record<string, Finding>
