import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shuffled } from '@core/base/random'
import { inGroups, pairUp } from '@core/party/pairing'
import { tableSizes } from '@core/party/shared/table-sizes'
import { seededRandom } from '../../support/games'

const range = (length) => [...Array(length).keys()]

test('from 2 to 50 players and at every seat limit, tables are the fewest, even, and leave nobody out', () => {
  const sizing = fc.record({
    people: fc.integer({ min: 2, max: 40 }),
    bots: fc.integer({ min: 0, max: 10 }),
    limit: fc.integer({ min: 3, max: 10 }),
    seed: fc.integer(),
  })
  const holds = ({ people, bots, limit, seed }) => {
    const everyone = range(people + bots)
    const sizes = tableSizes(everyone.length, limit)
    const seating = { people: everyone.slice(0, people), bots: everyone.slice(people) }
    const tables = pairUp(seating, sizes, (a, b) => (a + b) % 3, seededRandom(seed))
    const spread = (counts) => Math.max(...counts) - Math.min(...counts)
    expect(tables.map(({ length }) => length)).toEqual(sizes)
    expect(tables.flat().sort((a, b) => a - b)).toEqual(everyone)
    expect(sizes[0]).toBeLessThanOrEqual(Math.min(5, limit))
    expect((sizes.length - 1) * Math.min(5, limit)).toBeLessThan(everyone.length)
    expect(spread(sizes)).toBeLessThanOrEqual(1)
    expect(
      spread(tables.map((table) => table.filter((player) => player >= people).length)),
    ).toBeLessThanOrEqual(1)
  }
  fc.assert(fc.property(sizing, holds), { seed: 1, numRuns: 60 })
})

/** How many times two of twenty people sit together again, over four rounds. */
function repeatsWith(seat) {
  const met = range(20).map(() => Array(20).fill(0))
  let repeats = 0
  for (let round = 0; round < 4; round++)
    for (const table of seat((a, b) => met[a][b]))
      for (const a of table) for (const b of table) if (met[a][b]++ > 0 && a < b) repeats++
  return repeats
}

test('over four rounds of twenty, repeat meetings are at most half of what random seating gives', () => {
  const random = seededRandom(1)
  const sizes = tableSizes(20, 5)
  const byChance = range(500).map(() => repeatsWith(() => inGroups(shuffled(range(20), random), sizes)))
  const paired = range(20).map(() =>
    repeatsWith((met) => pairUp({ people: range(20), bots: [] }, sizes, met, random)),
  )
  const usual = byChance.reduce((sum, repeats) => sum + repeats) / byChance.length
  expect(Math.max(...paired)).toBeLessThanOrEqual(usual / 2)
})
