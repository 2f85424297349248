import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { WrittenFile } from '@core/files/written-file'
import { GALLERY_IDS, galleryRules } from '@core/rules/gallery'
import { presetRules, rulesFor } from '@core/rules/presets'
import { readRuleSet, rulesFile } from '@core/rules/rules-file'
import { titleOf } from '@core/rules/titles'

const FOLDER = 'src/core/rules/gallery'

test('the gallery is its folder', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(GALLERY_IDS.map((id) => `${id}.json`).sort())
})

test.each(GALLERY_IDS)('%s is an ordinary rules file', (id) => {
  const file = JSON.parse(readFileSync(`${FOLDER}/${id}.json`, 'utf8'))
  const rules = galleryRules(id)
  expect(readRuleSet(new WrittenFile('rules').checked(file).value).value.rules).toEqual(rules)
  expect(readRuleSet(rulesFile({ name: rules.name, rules })).value.rules).toEqual(rules)
  expect(readRuleSet({ ...file, version: 1 }).value.rules).toEqual(rules)
})

test.each([
  { powers: { 2: ['reset', 'again'], T: ['burn'], 5: [] }, notOn: { 3: [] }, notLast: [] },
  { powers: { X: ['reverse', 'mirror'] }, starter: 'lowestHand', burnPasses: false },
  { powers: { X: 'burn' } },
  { powers: { 5: ['lower', 'skip'] } },
  { notLast: [10] },
  { layout: 'swap' },
])('%j is written in the latest version', (options) => {
  const read = readRuleSet({
    format: 'tens-and-twos/rules',
    version: 2,
    name: 'Ours',
    rules: { preset: 'party', ...options },
  })
  expect(rulesFile(read.value).version).toBe(3)
})

test('a shipped set’s name is never given to other rules without a word', () => {
  const isMarked = (rules, players) => titleOf(rules, players).houseRules
  expect(isMarked(galleryRules('danish'))).toBe(false)
  expect(isMarked({ ...galleryRules('danish'), decks: 2 })).toBe(true)
  expect(isMarked({ ...presetRules('party'), name: 'Classic' })).toBe(true)
  expect(isMarked({ ...presetRules('party'), decks: 2, name: 'Ours' })).toBe(false)
  expect(isMarked(rulesFor(presetRules('four-down'), 5), 5)).toBe(false)
})
