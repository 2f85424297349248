import { expect, test } from 'vitest'
import { WeightedHand } from '@core/bots/knowledge/weighted-hand'
import { below, only } from '@core/bots/simulator/ranks'

const oddsOf = (card, rank, other) => card[rank] / card[other]

test('clues multiply, and say nothing of a card drawn since', () => {
  const hand = new WeightedHand()
  hand.draw(1)
  hand.scaleRanks(below(3), 0.5)
  hand.scaleRanks(only(2), 0.2)
  hand.draw(1)
  const [old, drawn] = hand.cards
  expect(oddsOf(old, 0, 9)).toBeCloseTo(0.5)
  expect(oddsOf(old, 2, 9)).toBeCloseTo(0.1)
  expect(oddsOf(drawn, 2, 9)).toBe(1)
})

test('a rank that the old card cannot be was the new one, so what is known of the old one stays', () => {
  const hand = new WeightedHand()
  hand.draw(1)
  hand.scaleRanks(below(7), 0)
  hand.draw(1)
  hand.reveal(3)
  expect(hand.cards).toHaveLength(1)
  expect(hand.cards[0][3]).toBe(0)
})

test('a rank that either could be leaves a card that may be either', () => {
  const hand = new WeightedHand()
  hand.draw(1)
  hand.scaleRanks(below(7), 0)
  hand.draw(1)
  hand.reveal(9)
  // The old card was twice as likely to be that rank, so two times in three the new one is left.
  expect(hand.cards[0][3]).toBeCloseTo(2 / 3 / 14)
  expect(hand.cards[0][9]).toBeCloseTo(2 / 3 / 14 + 1 / 3 / 7)
})

test('a thousand clues leave the weights as numbers', () => {
  const hand = new WeightedHand()
  hand.draw(2)
  for (let clue = 0; clue < 1000; clue++) hand.scaleRanks(below(7), 0.05)
  hand.scaleRanks(~below(7), 0)
  hand.reveal(0)
  expect(hand.cards[0].every(Number.isFinite)).toBe(true)
})
