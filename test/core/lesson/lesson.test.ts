import { expect, test } from 'vitest'
import { stageLesson } from '@core/lesson/lesson'
import { featuredRanks, TUTOR } from '@core/lesson/setup'
import { presetRules } from '@core/rules/presets'
import { lineInWords } from '@renderer/features/learn/line-words'
import { loadFurtherWords } from '@renderer/locales/i18n'
import { takeLesson, topicsOf } from './support'

await loadFurtherWords()

test.each([
  ['tens-and-twos', ['T', '2']],
  ['four-down', ['2', 'T']],
  ['party', ['T', '2', '7']],
])('%s features %s', (preset, ranks) => {
  expect(featuredRanks(presetRules(preset))).toEqual(ranks)
})

test('a special card that is played unasked is explained afterwards', () => {
  const isEarly = (line) => line.topic === 'power' && line.rank === '2'
  const taken = takeLesson(stageLesson(presetRules('party')), ({ own }, line) => {
    const ten = own.offer.play.find(([rank]) => rank === 'T')
    return ten && isEarly(line) ? { type: 'play', cards: [ten] } : null
  })
  expect(taken.own.map(({ line }) => line)).toContainEqual(
    expect.objectContaining({ topic: 'played', rank: 'T' }),
  )
  expect(topicsOf(taken)).toContain('2')
})

const wordsOf = (steps, rules) => steps.flatMap(({ line }) => (line ? lineInWords(line, rules) : []))

test('while the tutor moves, a special card stays explained and no order is repeated', () => {
  const rules = presetRules('tens-and-twos')
  const theirs = takeLesson(stageLesson(rules)).steps.filter(({ move }) => move.seat === TUTOR)
  expect(wordsOf(theirs, rules)).toEqual([expect.stringMatching(/^2s are wild.*Any card may follow[^!]*$/)])
})

test.each([true, false])('the quick draw is told of once, if the rules have it (%s)', (quickDraw) => {
  const rules = { ...presetRules('tens-and-twos'), quickDraw }
  const said = wordsOf(takeLesson(stageLesson(rules)).steps, rules)
  expect(said.filter((words) => words.includes('throw it in'))).toHaveLength(Number(quickDraw))
})
