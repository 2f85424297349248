import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { whyNot } from '@core/engine/legality'
import { rankOf } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { findPosition, randomMove, seededRandom } from '../../support/games'
import { advise, BOTS, weigh } from '../bots/bundled'
import { randomPositions, seatDue } from '../bots/support'

const duel = (isWanted) =>
  findPosition(
    presetRules('tens-and-twos'),
    2,
    (game) => game.turn && isWanted(game, game.seats[game.turn.seat], game.seats[1 - game.turn.seat]),
  )

/** The player in turn can go out with their last card, and the other is about to. */
const lastCard = duel(
  (game, own, other) =>
    own.hand.length === 1 &&
    own.faceUp.length + own.faceDown.length === 0 &&
    ['2', 'T', 'A'].includes(rankOf(own.hand[0])) &&
    game.pile.length > 0 &&
    other.hand.length + other.faceUp.length + other.faceDown.length <= 2,
)
const lastCardSight = sightOf(lastCard, lastCard.game.turn.seat)
const goOut = { type: 'play', cards: lastCardSight.view.own.hand }

test('advice is Master’s move with a chance', () => {
  for (const match of randomPositions(5, 40)) {
    const sight = sightOf(match, seatDue(match.game))
    const { move, winChance } = advise(sight, seededRandom(1))
    expect(move).toEqual(BOTS.master(sight, seededRandom(1)))
    expect(winChance).toBeGreaterThanOrEqual(0)
    expect(winChance).toBeLessThanOrEqual(1)
  }
})

test('a winning move is advised as certain', () => {
  expect(advise(lastCardSight, seededRandom(1))).toEqual({ move: goOut, winChance: 1 })
})

test('a forced move has a chance too', () => {
  const match = duel(
    (game, own) =>
      own.hand.length + own.faceUp.length === 0 && own.faceDown.length === 1 && game.pile.length === 0,
  )
  const advice = advise(sightOf(match, match.game.turn.seat), seededRandom(1))
  expect(advice).toEqual({ move: { type: 'flip', index: 0 }, winChance: 1 })
})

test('there is no advice for a seat with nothing to do', () => {
  expect(advise(sightOf(lastCard, 1 - lastCard.game.turn.seat), seededRandom(1))).toBeNull()
})

test('Master’s own move costs nothing, and a blunder costs far more than the noise', () => {
  expect(weigh(lastCardSight, goOut, seededRandom(1))).toEqual({
    winChance: 1,
    best: goOut,
    cost: 0,
    noise: 0,
  })
  const { best, cost, noise } = weigh(lastCardSight, { type: 'pickUp' }, seededRandom(1))
  expect(best).toEqual(goOut)
  expect(cost).toBeGreaterThan(Math.max(0.2, 5 * noise))
})

test('any legal move can be weighed', () => {
  const random = seededRandom(1)
  for (const match of randomPositions(12, 40)) {
    const { seat, ...made } = randomMove(match.game, random)
    const { winChance, aheadOf = winChance, best, cost, noise } = weigh(sightOf(match, seat), made, random)
    expect(whyNot(match.game, { seat, ...best })).toBeNull()
    expect(cost).toBeLessThanOrEqual(aheadOf + 1e-9)
    expect(cost).toBeGreaterThanOrEqual(aheadOf - 1 - 1e-9)
    expect(noise).toBeGreaterThanOrEqual(0)
    expect(noise).toBeLessThan(0.11)
  }
})

/** Someone has already won, and the player in turn can take second place with their last card. */
const forSecond = findPosition({ ...presetRules('tens-and-twos'), ending: 'lastLeft' }, 3, (game) => {
  if (!game.turn || game.places.length !== 1 || game.pile.length < 3) return false
  const { hand, faceUp, faceDown } = game.seats[game.turn.seat]
  return hand.length === 1 && faceUp.length + faceDown.length === 0 && '2TA'.includes(rankOf(hand[0]))
})

test('where play goes on for places, a move is judged by place even when the win has gone', () => {
  const sight = sightOf(forSecond, forSecond.game.turn.seat)
  const move = { type: 'play', cards: sight.view.own.hand }
  expect(advise(sight, seededRandom(1))).toEqual({ move, winChance: 0, aheadOf: 0.5 })
  const { cost, noise } = weigh(sight, { type: 'pickUp' }, seededRandom(1))
  expect(cost).toBeGreaterThan(Math.max(0.02, 3 * noise))
  expect(cost).toBeLessThanOrEqual(0.5)
})
