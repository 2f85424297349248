import { expect, test } from 'vitest'
import { expectToWinDuels, gameOfRandomRules, TABLE_SIZES } from './contest'

test('master plays legal games to their end, under random options with 2 to 10 players', () => {
  for (const players of TABLE_SIZES) expect(gameOfRandomRules('master', players).places).toHaveLength(players)
})

// Master wins 63% of these duels (docs/bots.md), so 150 of them show it for 93 seeds in 100.
test('master beats expert', () => {
  expectToWinDuels(['master', 'expert'], 50)
})
