import { expect, test } from 'vitest'
import { isStalemate } from '@core/engine/ending'
import { PLAIN_GAME } from '../../../tools/trainer/game-setups'
import { gamesOf } from '../../../tools/trial/games'
import { BOTS, flatMonteCarlo } from './bundled'
import { expectToWinDuels, gameOfRandomRules, TABLE_SIZES } from './contest'

test('master plays legal games to their end, under random options with 2 to 10 players', () => {
  for (const players of TABLE_SIZES) expect(gameOfRandomRules('master', players).places).toHaveLength(players)
})

// Master wins two in three of these duels (docs/bots.md), so 150 of them show it for nearly any seed.
test('master beats expert', () => {
  expectToWinDuels(['master', 'expert'], 50)
})

test('master ends a stall with a careful opponent, even when it is ahead', () => {
  // Among these are games in which the player in front could block until a stalemate.
  const games = [...gamesOf(PLAIN_GAME, [BOTS.master, flatMonteCarlo], { games: 40, seed: 11 })]
  expect(games.filter(({ game }) => isStalemate(game))).toEqual([])
})
