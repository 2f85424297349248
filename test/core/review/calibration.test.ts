import { expect, test } from 'vitest'
import { calibratedDuelChance } from '@core/review/coach'

test('what is certain stays so, even when rounding has overshot it', () => {
  expect([-1e-17, 0, 1, 1 + 1e-15].map(calibratedDuelChance)).toEqual([0, 0, 1, 1])
})

test('a better chance stays better, and an even one is marked down', () => {
  const stated = [0.01, 0.3, 0.5, 0.7, 0.99].map(calibratedDuelChance)
  expect(stated).toEqual([...new Set(stated)].sort((a, b) => a - b))
  expect(stated[2]).toBeCloseTo(0.4, 1)
})
