import { expect, test } from 'vitest'
import { normalAction } from '@core/bots/policy/normal-policy'
import { noisyAction, takeTurn } from '@core/bots/policy/playout'
import { legalActions } from '@core/bots/simulator/legal'
import { worldOf } from '@core/bots/simulator/translation'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom } from '../../support/games'

/** How many turns of forty games deviated from Normal's move by noise, and how many there were. */
function noiseAt(players, seedOf) {
  const random = seededRandom(1)
  const count = { deviations: 0, turns: 0 }
  for (let game = 0; game < 40; game++) {
    const world = worldOf(dealGame(presetRules('tens-and-twos'), players, random).game)
    for (const player of world.players) player.noiseSeed = seedOf(random)
    for (; world.phase === 'play'; takeTurn(world), count.turns++) {
      const action = noisyAction(world)
      if (action === null) continue
      expect(legalActions(world, world.turn)).toContain(action)
      expect(noisyAction(world.clone())).toBe(action)
      count.deviations += Number(action !== normalAction(world))
    }
  }
  return count
}

const anySeed = (random) => 1 + random(2 ** 31 - 1)

test('noise gives a legal move, the same on a copy of the deal, and seldom differs from Normal', () => {
  const { deviations, turns } = noiseAt(4, anySeed)
  expect(deviations / turns).toBeGreaterThan(0.08)
  expect(deviations / turns).toBeLessThan(0.3)
})

test('nobody has one in a duel, or without a seed for it', () => {
  expect(noiseAt(2, anySeed).deviations).toBe(0)
  expect(noiseAt(4, () => 0).deviations).toBe(0)
})
