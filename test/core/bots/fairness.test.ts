import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { normal } from '@core/bots/normal'
import { fits } from '@core/engine/pile'
import { byWorth } from '@core/rules/powers'
import { toldApart, twinPositions } from './twin-positions'

const twins = twinPositions(24, 29)
const nextTo = (seat, { seats }) => seats[(seat + 1) % seats.length]

const LEAKS = {
  'another hand': ({ game }, seat) => nextTo(seat, game).hand.toSorted(),
  'the deck': ({ game }) => game.deck.toSorted(),
  'the top card of the deck': ({ game }) => game.deck[0],
  'the bottom card of the deck': ({ game }) => game.deck.at(-1),
  'another player’s face-down cards': ({ game }, seat) => nextTo(seat, game).faceDown.toSorted(),
  'one’s own face-down cards': ({ game }, seat) => game.seats[seat].faceDown.toSorted(),
  'the cards that others drew': ({ history }) => history.flat().filter(({ type }) => type === 'drew'),
  'only whether the next player can follow': ({ game }, seat) =>
    nextTo(seat, game).hand.some((card) => fits(game.rules, game.pile, card)),
}

test('a bot is shown the same in games that differ only in cards that it cannot know', () => {
  expect(twins.length).toBeGreaterThan(100)
  for (const { seat, games } of twins) expect(sightOf(games[1], seat)).toEqual(sightOf(games[0], seat))
})

test.each(Object.entries(LEAKS))('the twins catch a view that leaks %s', (_, leak) => {
  const leakySight = (match, seat) => ({ ...sightOf(match, seat), leaked: leak(match, seat) })
  expect(toldApart(twins, leakySight)).not.toHaveLength(0)
})

test('the twins catch a bot that spends its best card when a better one is on top of the deck', () => {
  const cheat = (match, seat) => {
    const { rules, deck } = match.game
    const sight = sightOf(match, seat)
    const [best] = byWorth(rules, sight.view.own.offer.play).toReversed()
    const isReplaced = best && deck[0] && byWorth(rules, [best, deck[0]])[0] === best
    return isReplaced ? { type: 'play', cards: [best] } : normal(sight)
  }
  expect(toldApart(twins, cheat)).not.toHaveLength(0)
})
