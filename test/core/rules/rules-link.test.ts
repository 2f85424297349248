import { expect, test } from 'vitest'
import { inEnglish } from '@core/base/in-english'
import { presetRules, rulesSchema } from '@core/rules/presets'
import { linkWithRules, rulesInLink } from '@core/rules/rules-link'
import { randomRules, seededRandom } from '../../support/games'

const fragmentFor = (rules) => new URL(linkWithRules('https://example.org/cards/', rules)).hash

test('any rules come out of a link as they went in', () => {
  for (let seed = 0; seed < 200; seed++) {
    const rules = rulesSchema.parse({ ...randomRules(seededRandom(seed)), name: 'חוקי הבית #1' })
    expect(rulesInLink(fragmentFor(rules))).toEqual({ ok: true, value: rules })
  }
})

test('a link that is damaged, or has rules that cannot be played, says why', () => {
  const rules = presetRules('idiot')
  expect(inEnglish(rulesInLink(fragmentFor(rules).slice(0, -5)).error)).toMatch(/cut short/)
  expect(inEnglish(rulesInLink(fragmentFor({ ...rules, handSize: 99 })).error)).toMatch(/^handSize: must be/)
  expect(rulesInLink('#top')).toBeNull()
})
