import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { BOTS } from '@core/bots/levels'
import { cardCount } from '@core/engine/game'
import { rankOf } from '@core/rules/cards'
import { galleryRules } from '@core/rules/gallery'
import { presetRules } from '@core/rules/presets'
import { LATEST_OPTIONS, seededRandom } from '../../support/games'
import { positionWhere } from '../../support/positions'
import { contest } from './contest'
import { winsBeyondLuck } from './significance'

const movesOf = (level, match) =>
  [1, 2, 3, 4, 5].map((seed) => BOTS[level](sightOf(match, 0), seededRandom(seed)))

const withGift = positionWhere(galleryRules('jokers-gift'), 3, ({ picking, turn, pile }, { seats }) => {
  const [next, danger] = [cardCount(seats[1]), cardCount(seats[2])]
  // A pile of good cards would be no setback.
  const isJunk = pile.filter((card) => /^[4-9]/.test(card)).length >= 3
  return picking && turn === 0 && isJunk && danger <= 2 && next >= 6
})

test.each(Object.keys(BOTS))('%s gives the pile to the one who is about to go out', (level) => {
  expect(movesOf(level, withGift)).toEqual(Array(5).fill({ type: 'pick', player: 2 }))
})

test.each(['easy', 'hard', 'expert'])(
  '%s does not keep a card for last that it cannot go out on',
  (level) => {
    const rules = { ...presetRules('classic'), notLast: ['T'] }
    const match = positionWhere(rules, 2, ({ own, seats }) => {
      const ranks = own.offer.play.map(rankOf).sort().join('')
      return seats[0].faceDown === 0 && own.hand.length === 2 && /^[3-9]T$/.test(ranks)
    })
    for (const { cards } of movesOf(level, match)) expect(cards.map(rankOf)).toEqual(['T'])
  },
)

test('master beats normal under the latest options, taken together', () => {
  const GAMES_EACH = 6
  const contests = LATEST_OPTIONS.map(([, rules]) => contest(rules, ['master', 'normal'], GAMES_EACH))
  const wins = contests.reduce((sum, { bots }) => sum + bots[0].wins, 0)
  expect(wins).toBeGreaterThanOrEqual(winsBeyondLuck(GAMES_EACH * contests.length))
})

test('master ends a stall that normal would keep up for ever, even when it is ahead', () => {
  // In two of these deals it can block with its kings and aces until the game is a stalemate.
  expect(contest(presetRules('classic'), ['master', 'normal'], 44, 2031).stalemates).toBe(0)
})
