import { expect, test } from 'vitest'
import { winsBeyondLuck } from './significance'

/** In whole numbers, so that nothing is rounded: whether one of `seats` equals gets `wins` at most 1 time in 20. */
function isRare(wins, games, seats) {
  let [ways, outcomes] = [1n, 0n]
  for (let losses = 0; losses <= games - wins; losses++) {
    outcomes += ways
    ways = (ways * BigInt((games - losses) * (seats - 1))) / BigInt(losses + 1)
  }
  return 20n * outcomes <= BigInt(seats) ** BigInt(games)
}

test.each([
  [4, 5],
  [5, 5],
  [10, 9],
  [20, 15],
  [100, 59],
])('of %i duels it takes %i wins, as in the tables of the sign test', (games, wins) =>
  expect(winsBeyondLuck(games)).toBe(wins),
)

test.each([
  [90, 2],
  [150, 2],
  [800, 8],
  [2400, 8],
])(
  'in %i games of %i equal bots, it is the fewest wins that come at most one time in twenty',
  (games, seats) => {
    const wins = winsBeyondLuck(games, 1 / seats)
    expect([isRare(wins - 1, games, seats), isRare(wins, games, seats)]).toEqual([false, true])
  },
)
