import { afterEach, expect, test } from 'vitest'
import { conflictIn } from '@core/rules/conflicts'
import { shippedRules } from '@core/rules/gallery'
import { differences } from '@core/rules/options'
import { LANGUAGES } from '@protocol/locales'
import { knownNames } from '@renderer/features/house-rules/known-names'
import {
  answersFor,
  extrasOf,
  isAnswerOf,
  PLAIN_GAME,
  QUESTIONS,
  startingFrom,
  withAnswer,
  withExtra,
} from '@renderer/features/house-rules/questions'
import { language } from '@renderer/locales/locale'

afterEach(() => (language.value = 'en'))

function namesIn(code) {
  language.value = code
  return knownNames()
}
const NAMES = [...new Set(LANGUAGES.flatMap(namesIn))]
const withExtras = (rules, usual) =>
  extrasOf(usual).reduce((more, extra) => withExtra(more, usual, extra), rules)

test.each([
  ['en', 'palace'],
  ['sv', 'vandtia'],
  ['nl', 'zweeds-pesten'],
  ['nb', 'norwegian-idiot'],
])('the first names in %s end with %s', (code, local) => {
  expect(namesIn(code)).toEqual(['tens-and-twos', 'four-down', 'idiot', 'shithead', local])
})

test.each(NAMES)(
  '%s has one usual answer to each question, and with its extras those make the set',
  (name) => {
    const usual = shippedRules(name)
    const start = startingFrom(usual)
    for (const question of QUESTIONS)
      expect(answersFor(start, question).filter((answer) => isAnswerOf(usual, answer))).toHaveLength(1)
    expect(withExtras(start, usual)).toEqual(usual)
  },
)

test.each(NAMES)('%s brings along nothing that is neither asked nor shown', (name) => {
  const start = startingFrom(shippedRules(name))
  const shown = ['handSize', 'tableCards', 'layout', 'freePickUp', 'ending', 'powers']
  expect(shown).toEqual(expect.arrayContaining(differences(start, PLAIN_GAME)))
  expect([...'2378T']).toEqual(expect.arrayContaining(Object.keys(start.powers)))
})

test.each(NAMES)(
  'under %s no answer on offer makes an impossible mix, with or without the extras',
  (name) => {
    const usual = shippedRules(name)
    const start = startingFrom(usual)
    for (const answer of QUESTIONS.flatMap((question) => answersFor(start, question))) {
      const rules = withAnswer(start, answer)
      expect([conflictIn(rules), conflictIn(withExtras(rules, usual))]).toEqual([null, null])
    }
  },
)
