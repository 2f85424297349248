import { expect, test } from 'vitest'
import { honestChance } from '@core/review/honest-chance'

test.each([2, 4, 10])(
  'with %i players, what is certain stays so, and a better chance stays better',
  (players) => {
    const stated = [-1e-17, 0, 0.01, 0.3, 0.7, 0.99, 1, 1 + 1e-15].map((chance) =>
      honestChance(chance, players),
    )
    expect(stated.slice(0, 2)).toEqual([0, 0])
    expect(stated.slice(-2)).toEqual([1, 1])
    expect(stated).toEqual(stated.toSorted((a, b) => a - b))
    expect(new Set(stated).size).toBe(6)
  },
)

test.each([3, 4, 10])('with %i players, an ordinary position is stated near its fair share', (players) => {
  expect(honestChance(1 / players, players) * players).toBeCloseTo(0.96, 1)
})
