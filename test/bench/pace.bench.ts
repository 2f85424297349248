import { expect, test } from '@playwright/test'
import { soloWaits } from '../support/solo-waits'
import { percentile } from './timing'

const GAMES = 200

test('waiting for bots in a default solo game', async () => {
  const games = []
  for (let seed = 1; seed <= GAMES; seed++) games.push(await soloWaits(seed))
  const seconds = games.map(({ waitedMs }) => waitedMs / 1000)
  const turns = games.map((game) => game.turns)
  const [median, slow] = [0.5, 0.9].map((share) => percentile(seconds, share))
  console.log(
    `${GAMES} games with no skipping: a median of ${median.toFixed(1)} s for ${percentile(turns, 0.5)} moves of one's own, and ${slow.toFixed(1)} s at the 90th percentile`,
  )
  expect(median).toBeLessThanOrEqual(25)
})
