import { expect, test } from 'vitest'
import { normalAction } from '@core/bots/policy/normal-policy'
import { takeTurn } from '@core/bots/policy/playout'
import { noisyAction } from '@core/bots/policy/whim'
import { worldOf } from '@core/bots/simulator/dealt-world'
import { legalActions } from '@core/bots/simulator/legal'
import { presetRules } from '@core/rules/presets'
import { dealGame, seededRandom } from '../../support/games'

/** How many turns of forty games left habit by whim, and how many there were. */
function whimsAt(players, whimOf) {
  const random = seededRandom(1)
  const count = { whims: 0, turns: 0 }
  for (let game = 0; game < 40; game++) {
    const world = worldOf(dealGame(presetRules('tens-and-twos'), players, random).game)
    for (const player of world.players) player.noiseSeed = whimOf(random)
    for (; world.phase === 'play'; takeTurn(world), count.turns++) {
      const action = noisyAction(world)
      if (action === null) continue
      expect(legalActions(world, world.turn)).toContain(action)
      expect(noisyAction(world.clone())).toBe(action)
      count.whims += Number(action !== normalAction(world))
    }
  }
  return count
}

const anyWhim = (random) => 1 + random(2 ** 31 - 1)

test('a whim is a legal move, the same on a copy of the deal, and seldom enough that habit is the rule', () => {
  const { whims, turns } = whimsAt(4, anyWhim)
  expect(whims / turns).toBeGreaterThan(0.08)
  expect(whims / turns).toBeLessThan(0.3)
})

test('nobody has one in a duel, or without a seed for it', () => {
  expect(whimsAt(2, anyWhim).whims).toBe(0)
  expect(whimsAt(4, () => 0).whims).toBe(0)
})
