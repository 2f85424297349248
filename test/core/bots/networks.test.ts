import { describe, expect, test } from 'vitest'
import { dealFor } from '@core/bots/play-game'
import { normalLayout } from '@core/bots/policy/normal-policy'
import { takeTurn } from '@core/bots/policy/playout'
import { arrange } from '@core/bots/simulator/arranging'
import { RankCounts } from '@core/bots/simulator/rank-counts'
import { worldOf } from '@core/bots/simulator/translation'
import { scalarKernel, vectorKernel } from '@core/bots/value/arithmetic'
import { FeatureEncoder } from '@core/bots/value/features'
import compiled from '@core/bots/value/kernel.json'
import { NETWORK_KINDS, networkKindOf } from '@core/bots/value/networks'
import { networksOn } from '@core/bots/value/weights-file'
import { seatLimit } from '@core/rules/options'
import { kernelInBase64 } from '../../../tools/kernel/source'
import { randomRules, seededRandom } from '../../support/games'

/** Every position of a few games under random rules, as the player in turn sees it. */
function positions() {
  const random = seededRandom(1)
  const seen = []
  for (const players of [2, 2, 2, 3, 4]) {
    const rules = randomRules(random)
    const world = worldOf(dealFor(rules, Array(Math.min(players, seatLimit(rules))).fill('Bot'), random).game)
    for (const player of world.players)
      if (!player.arranged) arrange(world, player, normalLayout(world, player))
    const encoder = new FeatureEncoder(world.book)
    for (; world.phase === 'play' && world.moves < 100; takeTurn(world)) {
      encoder.countCards(world, world.turn)
      encoder.describe(world, world.turn)
      seen.push({ kind: networkKindOf(world), features: encoder.features.slice() })
    }
  }
  return seen
}

describe('Master’s networks', () => {
  const asked = positions()
  const answers = (networks, order) =>
    order.map(({ kind, features }) => [...networks.of(kind, 0).run(features)])
  const expected = answers(networksOn(vectorKernel), asked)

  test('are all asked here, and tell positions apart', () => {
    expect(new Set(asked.map(({ kind }) => kind))).toEqual(new Set(NETWORK_KINDS))
    expect(new Set(expected.map(String)).size).toBeGreaterThan(asked.length / 2)
  })

  test('say the same to the last bit without WebAssembly', () => {
    expect(answers(networksOn(scalarKernel), asked)).toEqual(expected)
  })

  test('say the same of a position whatever they were asked before', () => {
    expect(answers(networksOn(vectorKernel), asked.toReversed()).toReversed()).toEqual(expected)
  })

  test('run on the kernel that its source compiles to', () => {
    expect(compiled.wasm).toBe(kernelInBase64())
  })
})

test('packed rank counts agree with plain ones, up to the eight cards of a rank in two decks', () => {
  const random = seededRandom(2)
  const [counts, plain] = [new RankCounts(), Array(14).fill(0)]
  const ranksWith = (copies) =>
    plain.reduce((ranks, count, rank) => ranks | (Number(count >= copies) << rank), 0)
  for (let change = 0; change < 500; change++) {
    const [rank, count] = [random(14), random(9)]
    if (count > plain[rank]) counts.add(rank, count - plain[rank])
    if (count < plain[rank]) counts.remove(rank, plain[rank] - count)
    plain[rank] = count
    expect(plain.map((_, rank) => counts.count(rank))).toEqual(plain)
    const copies = 1 + random(8)
    expect([counts.ranks, counts.ranksWith(copies)]).toEqual([ranksWith(1), ranksWith(copies)])
  }
})
