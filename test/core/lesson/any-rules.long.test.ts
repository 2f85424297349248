import { expect, test } from 'vitest'
import { stageLesson } from '@core/lesson/lesson'
import { featuredRanks, PUPIL } from '@core/lesson/setup'
import { FACE_RANKS } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { LATEST_OPTIONS, offeredMoves, pick, randomRules, seededRandom } from '../../support/games'
import { expectHonest, SHIPPED, takeLesson, topicsOf } from './support'

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1)
const straying = (random) => (view) => (random(2) ? pick(offeredMoves(view), random) : null)

test.each(SHIPPED)('under %s it goes from the hand to a win in at most 15 moves', (_, rules) => {
  const taken = takeLesson(stageLesson(rules))
  const topics = topicsOf(taken)
  const course = ['lead', 'stuck', 'faceUp', 'faceDown', 'lastCard']
  expectHonest(taken)
  expect(topics.filter((topic) => course.includes(topic))).toEqual(course)
  expect(topics).toEqual(expect.arrayContaining(featuredRanks(rules)))
  expect(taken.learned.has('quickDraw')).toBe(rules.quickDraw)
  expect(topics.length).toBeLessThanOrEqual(15)
  expect(taken.game.places[0]).toBe(PUPIL)
})

test.each(LATEST_OPTIONS)('under %s it begins with a lead and ends in a win', (_, rules) => {
  const taken = takeLesson(stageLesson(rules))
  const course = ['lead', 'stuck', rules.faceUpToHand ? 'faceUpToHand' : 'faceUp', 'faceDown', 'lastCard']
  expectHonest(taken)
  expect(topicsOf(taken).filter((topic) => course.includes(topic))).toEqual(course)
  expect(taken.game.places[0]).toBe(PUPIL)
})

test.each(seeds(60))('random rules %i are taught truly, to a win', (seed) => {
  const rules = randomRules(seededRandom(seed))
  const taken = takeLesson(stageLesson(rules))
  expectHonest(taken)
  expect([...taken.learned]).toEqual(expect.arrayContaining(['faceDown', ...featuredRanks(rules)]))
  expect(taken.game.places[0]).toBe(PUPIL)
})

test.each(SHIPPED)('under %s a pupil who makes half their moves at random still wins', (_, rules) => {
  const dealt = stageLesson(rules)
  for (const seed of seeds(3)) {
    const taken = takeLesson(dealt, straying(seededRandom(seed)))
    expectHonest(taken)
    expect(taken.game.places[0]).toBe(PUPIL)
  }
})

test.each([
  ['no special card', {}],
  ['one plain rank', Object.fromEntries(FACE_RANKS.slice(1).map((rank) => [rank, 'reset']))],
])('rules with %s can be taught', (_, powers) => {
  const taken = takeLesson(stageLesson({ ...presetRules('classic'), powers }))
  expectHonest(taken)
  expect(taken.game.places[0]).toBe(PUPIL)
})
