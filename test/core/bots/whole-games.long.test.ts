import { expect, test } from 'vitest'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { presetRules } from '@core/rules/presets'
import { contest, expectToWinDuels, gameOfRandomRules, TABLE_SIZES } from './contest'

// Master's whole games are in master.long.test.ts, so that they can run on another core.
test.each(BOT_LEVELS.filter((level) => level !== 'master'))(
  '%s plays legal games to their end, under random options with 2 to 10 players',
  (level) => {
    for (const players of TABLE_SIZES) expect(gameOfRandomRules(level, players).places).toHaveLength(players)
  },
)

// At the win rates in docs/bots.md, each of these has enough games to pass for at least 9 seeds in 10.
test.each([
  { stronger: 'normal', weaker: 'easy', games: 50 },
  { stronger: 'hard', weaker: 'normal', games: 50 },
  { stronger: 'expert', weaker: 'hard', games: 32 },
])('$stronger beats $weaker', ({ stronger, weaker, games }) => {
  expectToWinDuels([stronger, weaker], games)
})

test('two experts get on with the game', () => {
  const { medianMoves, stalemates } = contest(presetRules('tens-and-twos'), ['expert', 'expert'], 6)
  expect(stalemates).toBe(0)
  // So few games can only catch a return to dragging; docs/bots.md has the real figure.
  expect(medianMoves).toBeLessThan(140)
})
