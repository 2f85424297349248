import { must } from '@core/base/result'
import { fits } from '@core/engine/pile'
import { ofRank, rankOf } from '@core/rules/cards'
import { byWorth, isNotLast, isWild } from '@core/rules/powers'
import type { Aftermath } from './aftermath'
import type { Dilemma, Finding } from './dilemma'

/** Nobody would much mind picking up this many. */
const SMALL_PILE = 3
const EVEN = 0.5

const lands = ({ laid, isStranded }: Aftermath): boolean => laid.length > 0 && !isStranded

const refusedPile = ({ made, best }: Dilemma): boolean =>
  best.type === 'pickUp' && (lands(made) || made.type === 'flip')

/** Taking the pile, leaving it and burning it. */
export const OF_THE_PILE = {
  pickedUp: ({ made, best }) => made.type === 'pickUp' && lands(best),
  untriedFlip: ({ made, best }) => made.type === 'pickUp' && best.type === 'flip',
  untriedDraw: ({ made, best }) => made.type === 'pickUp' && best.type === 'draw',
  riskedDraw: ({ made, best }) => made.type === 'draw' && lands(best),
  wildInPile(dilemma) {
    const { rules, pile } = dilemma.view
    const card = byWorth(rules, pile).findLast((each) => isWild(rules, rankOf(each)))
    return refusedPile(dilemma) && card && { card }
  },
  riskedFlip(dilemma) {
    const { view, unplaced, made } = dilemma
    const isLast = must(view.seats[view.own.seat]).faceDown === 1
    const lucky = unplaced.filter(
      (card) => fits(view.rules, view.pile, card) && !(isLast && isNotLast(view.rules, rankOf(card))),
    )
    const chance = lucky.length / unplaced.length
    return refusedPile(dilemma) && made.type === 'flip' && chance < EVEN && { chance }
  },
  setInPile(dilemma) {
    const { rules, pile, own } = dilemma.view
    const card = byWorth(rules, pile).findLast((each) => ofRank(own.hand, rankOf(each)).length > 0)
    const spentWild = dilemma.made.laid.some((each) => isWild(rules, rankOf(each)))
    return refusedPile(dilemma) && !spentWild && card && { card }
  },
  playedOn: (dilemma) => refusedPile(dilemma) && lands(dilemma.made),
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
