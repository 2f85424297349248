import { expect, test } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { advise, BOTS } from './bundled'
import { toldApart, twinPositions } from './twin-positions'

test('no bot peeks: games that differ only in cards that it cannot know give the same move', () => {
  const twins = twinPositions(14, 45)
  expect(twins.length).toBeGreaterThan(15)
  for (const think of [...BOT_LEVELS.map((level) => BOTS[level]), advise])
    expect(toldApart(twins, (match, seat, random) => think(sightOf(match, seat), random))).toHaveLength(0)
})
