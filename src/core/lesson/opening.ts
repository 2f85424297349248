import { must } from '@core/base/result'
import { deal } from '@core/engine/deal'
import type { Outcome } from '@core/engine/game'
import { type Card, heightOf, ofRank, rankOf, without } from '@core/rules/cards'
import { fullDeck } from '@core/rules/options'
import type { Rules } from '@core/rules/presets'
import { plainestFirst, TUTOR, workingRanks } from './setup'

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
  const inHand = layout === 'stack' ? handSize - tableCards : handSize
  const middle = Math.floor(ranks.length / 2)
  const pupilUp = take(tableCards, (index) => (index < 2 ? -2 : -1))
  const pupilHand = take(inHand, (index) => (index === 0 ? 1 : index < 4 ? 3 : middle))
  const tutorUp = take(tableCards, (index) => -3 - (index % 3))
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
  return deal({ rules, players: 2, dealer: TUTOR, deck: [...seats, ...hidden(deckSize)] })
}

const isAbove = (card: Card, height: number): boolean => heightOf(rankOf(card)) > height
