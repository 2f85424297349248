import { expect, test } from 'vitest'
import { readJson, sizeFault } from '@shared/json-text'
import { presetRules } from '@shared/presets'
import { readRuleSet, rulesFile } from '@shared/rules-file'
import { replay } from '../../src/main/engine/replay'
import { randomGame, seededRandom } from '../support/games'

const ruleSet = { name: 'Küche', rules: { ...presetRules('party'), handSize: 4 } }
const text = JSON.stringify(rulesFile(ruleSet), null, 2).replaceAll('\n', '\r\n')

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['ANSI', Buffer.from(text, 'latin1')],
  ['UTF-8 with 10 for T', Buffer.from(text.replace('"T"', '"10"'))],
  ['UTF-8 with a rank in lower case', Buffer.from(text.replace('"T"', '"t"'))],
])('a rules file in %s reads as a clean one', (_, bytes) => {
  expect(readRuleSet(readJson(bytes).value).value).toEqual(ruleSet)
})

test('a record with cards in lower case or as 10H reads as a clean one', () => {
  const played = [...randomGame(presetRules('party'), 3, seededRandom(3))].at(-1)
  const typed = JSON.stringify(played.record).replace(
    /"([2-9TJQKAX][CDHSRB])"/g,
    (_, card) => `"${card.replace('T', '10').toLowerCase()}"`,
  )
  expect(typed).toContain('"10h"')
  expect(replay(JSON.parse(typed)).value).toEqual(played)
})

test.each([
  ['"version": 1', '"version": 2', /^version: 2 is newer than this release/],
  ['"handSize": 4', '"handSize": "4"', /^rules\.handSize: .*expected number/],
  ['"burnPile"', '"off"', /^rules: cutIn needs fourOfAKind/],
  ['"T"', '"Z"', /^rules\.powers/],
  ['/rules', '/game', /^format: must be "tens-and-twos\/rules"/],
  ['"handSize": 4', '"handSize": four', /^not valid JSON at line 8, column 18: Unexpected token/],
  ['"handSize": 4,', '"handSize": 4', /^not valid JSON at line 9, column 5/],
  [/"layout.*/s, '', /^the file is cut short: it ends at line 8/],
])('a rules file with %s changed to %s names the place and the cause', (from, to, fault) => {
  const document = readJson(Buffer.from(text.replace(from, to)))
  expect((document.ok ? readRuleSet(document.value) : document).error).toMatch(fault)
})

test('the limit on a file’s size is stated', () => {
  expect([sizeFault(16 * 2 ** 20), sizeFault(16 * 2 ** 20 + 1)]).toEqual([
    null,
    'it is larger than the limit of 16 MiB',
  ])
})
