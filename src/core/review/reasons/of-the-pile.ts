import { must } from '@core/base/result'
import { fits } from '@core/engine/pile'
import { ofRank, rankOf } from '@core/rules/cards'
import { byWorth, isNotLast, isWild } from '@core/rules/powers'
import type { MoveEffects } from './aftermath'
import type { MoveComparison, Finding } from './comparison'

/** Nobody would much mind picking up this many. */
const SMALL_PILE = 3
const EVEN = 0.5

const lands = ({ laid, isStranded }: MoveEffects): boolean => laid.length > 0 && !isStranded

const refusedPile = ({ made, best }: MoveComparison): boolean =>
  best.type === 'pickUp' && (lands(made) || made.type === 'flip')

/** Taking the pile, leaving it and burning it. */
export const OF_THE_PILE = {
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
  missedFour: ({ made, best }) => best.burnsBy === 'fourOfAKind' && !made.burnsBy && made.type !== 'draw',
  earlyFour: ({ made, best }) => made.burnsBy === 'fourOfAKind' && !best.burnsBy && lands(best),
  wastedBurn: ({ view: { pile }, made, best }) =>
    made.burnsBy === 'power' && !best.burnsBy && pile.length <= SMALL_PILE && { count: pile.length },
  missedBurn: ({ view: { pile }, made, best }) =>
    best.burnsBy === 'power' &&
    !made.burnsBy &&
    lands(made) &&
    pile.length > SMALL_PILE && { count: pile.length },
} satisfies Record<string, Finding>
