import { describe, expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { whyNot } from '@core/engine/legality'
import { seededRandom } from '../../support/games'
import { BOTS } from './bundled'
import { randomPositions } from './support'

describe.each(BOT_LEVELS)('%s', (level) => {
  test('has a legal answer from any seat in any position, and declines only out of turn', () => {
    const random = seededRandom(1)
    for (const match of randomPositions(18, 29)) {
      const { game } = match
      for (const [seat, { arranged }] of game.seats.entries()) {
        const move = BOTS[level](sightOf(match, seat), random)
        if (move) expect(whyNot(game, { seat, ...move })).toBeNull()
        else expect(arranged && game.turn?.seat !== seat).toBe(true)
      }
    }
  })
})
