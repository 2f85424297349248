import { expect, test } from 'vitest'
import { BOT_LEVELS } from '@core/bots/shared/levels'
import { ratingsOver } from '@core/challenges/rating'
import { setTable } from '@core/challenges/set-table'
import { ratingOfLevel } from '@core/challenges/shared/ratings'
import { backsEarned } from '@core/challenges/shared/results'
import { botFor, RUNGS } from '@core/challenges/shared/rungs'
import { CHARACTERS } from '@core/party/shared/characters'
import { climbed, sitDownTo } from '../../support/challenges'

const ratingAfter = (...orders) => ratingsOver(orders.map((order) => ({ order }))).at(-1)

test('every character has one rung, none is weaker than the one below, and each brings only weaker company', () => {
  expect(RUNGS.map(({ character }) => character).sort()).toEqual(CHARACTERS.toSorted())
  const strengths = RUNGS.map(({ level }) => BOT_LEVELS.indexOf(level))
  expect(strengths).toEqual(strengths.toSorted())
  for (const [index, { company }] of RUNGS.entries())
    expect(RUNGS.slice(0, index).map(({ character }) => character)).toEqual(expect.arrayContaining(company))
})

test.each([...RUNGS.entries()])(
  'rung %i is dealt once the one below is won, and not before',
  (index, rung) => {
    const challenge = { rung: rung.character }
    const { party } = sitDownTo(challenge, { progress: climbed(index) })
    expect(party.state.seats).toMatchObject([
      { name: 'Ann' },
      ...[rung.character, ...rung.company].map(botFor),
    ])
    expect(party.state.tables[0].match.game.step).toBe(0)
    if (index > 0) expect(setTable('set', challenge, climbed(index - 1))).toBeNull()
  },
)

test('second place climbs no rung', () => {
  const ladder = [{ table: 'a', rung: 'otter', order: ['easy', null] }]
  expect(setTable('set', { rung: 'hare' }, { daily: [], ladder })).toBeNull()
})

test('a rating moves by who was beaten, and by how many', () => {
  const ratings = [[['easy', null]], [['expert', null]], [], [[null, 'easy']], [[null, 'expert']]].map(
    (games) => ratingAfter(...games),
  )
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b))
  const byPlace = [0, 1, 2].map((place) => ratingAfter(['normal', 'normal'].toSpliced(place, 0, null)))
  expect(byPlace).toEqual([...new Set(byPlace)].sort((a, b) => b - a))
})

test('someone who wins every other game against a level comes to be rated as that level', () => {
  const games = Array.from({ length: 100 }, (_, game) => (game % 2 ? [null, 'hard'] : ['hard', null]))
  expect(Math.abs(ratingAfter(...games) - ratingOfLevel('hard'))).toBeLessThan(25)
})

test('no run of wins proves more than its opponents allow, and only beating Master passes Master', () => {
  const afterForty = (...bots) => ratingAfter(...Array(40).fill([null, ...bots]))
  expect(BOT_LEVELS.slice(0, -1).map((level) => afterForty(level))).toEqual([1200, 1400, 1525, 1525])
  expect(afterForty('master')).toBeGreaterThan(ratingOfLevel('master'))
  expect(ratingAfter(...Array(40).fill([null, 'master']), [null, 'easy'])).toBe(afterForty('master'))
})

test('card backs follow from results: one for each rung climbed, and none for a loss or a second win', () => {
  const { ladder } = climbed(2)
  const lost = { table: 'lost', rung: 'puffin', order: ['normal', null] }
  expect(backsEarned([])).toEqual([])
  expect(backsEarned([...ladder, lost, { ...ladder[0], table: 'again' }])).toEqual(['otter', 'hare'])
})
