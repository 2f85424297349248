import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sizeFault } from '@core/base/file-limits'
import { inEnglish } from '@core/base/in-english'
import { replay } from '@core/engine/match'
import { describeFault } from '@core/engine/replay-faults'
import { readJson } from '@core/files/json-text'
import { presetRules } from '@core/rules/presets'
import { readRuleSet, rulesFile } from '@core/rules/rules-file'
import { randomGame, seededRandom } from '../../support/games'

const ruleSet = { name: 'Küche', rules: { ...presetRules('party'), handSize: 4, name: 'Küche' } }
const text = JSON.stringify(rulesFile(ruleSet), null, 2).replaceAll('\n', '\r\n')

test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
  ['UTF-8 with comments', Buffer.from(`// Ours\n${text.replace('"rules": {', '"rules": { /* “new” */')}`)],
  ['UTF-8 with trailing commas', Buffer.from(text.replace(/(\s+\})/g, ',$1'))],
  ['UTF-8 with padding', Buffer.from(text.replace('{', '{'.padEnd(2 ** 23)))],
  ['ANSI', Buffer.from(text, 'latin1')],
  ['UTF-8 with 10 for T', Buffer.from(text.replace('"T"', '"10"'))],
  ['UTF-8 with a rank in lower case', Buffer.from(text.replace('"T"', '"t"'))],
])('a rules file in %s reads as a clean one', (_, bytes) => {
  expect(readRuleSet(readJson(bytes).value).value).toEqual(ruleSet)
})

test('Windows-1252’s own signs are read', () => {
  expect(readJson(Buffer.from('"Ann\x92s \x80 \x96 \x9f"', 'latin1')).value).toBe('Ann’s € – Ÿ')
})

test('any JSON, in any Unicode encoding, reads as it does to the platform', () => {
  const isSame = (value, name, mark) => {
    const json = JSON.stringify({ name, value })
    const wide = () => Buffer.from(mark + json, 'utf16le')
    for (const bytes of [Buffer.from(mark + json), wide(), wide().swap16()])
      expect(readJson(bytes).value).toEqual(JSON.parse(json))
  }
  const [name, mark] = [fc.string({ unit: 'binary' }), fc.constantFrom('', '\uFEFF')]
  fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), name, mark, isSame), {
    seed: 1,
    numRuns: 500,
  })
})

test('a record with cards in lower case or as 10H reads as a clean one', () => {
  const match = [...randomGame(presetRules('party'), 3, seededRandom(3))].at(-1)
  const typed = JSON.stringify(match.record).replace(
    /"([2-9TJQKAX][CDHSRB])"/g,
    (_, card) => `"${card.replace('T', '10').toLowerCase()}"`,
  )
  expect(typed).toContain('"10h"')
  expect(replay(JSON.parse(typed)).value).toEqual(match)
})

test.each([
  ['"version": 3', '"version": 4', /^version: 4 is newer than this release/],
  ['"handSize": 4', '"handSize": "4"', 'rules.handSize: must be a number, not "4"'],
  ['"handSize": 4', '"handSize": 9', 'rules.handSize: must be at most 7, not 9'],
  ['"decks": 1', '"decks": 3', 'rules.decks: must be one of 1, 2, not 3'],
  ['"jokers": true', '"jokers": "yes"', 'rules.jokers: must be true or false, not "yes"'],
  ['"version": 3', '"version": "1"', 'version: must be the number 1, 2 or 3, without quotes'],
  [/^/, '```json\n', 'line 1, column 1: the lines with ``` must be deleted'],
  ['"name"', '"Name"', 'name: is missing; it must be text in double quotes'],
  ['"Küche"', '“Küche”', 'line 4, column 11: curly quotes'],
  ['"Küche"', '"Küche”', 'line 4, column 11: curly quotes'],
  ['"Küche"', "'Küche'", 'line 4, column 11: single quotes'],
  ['"Küche"', '\u00a0"Küche"', 'line 4, column 11: an invisible character'],
  ['"jokers": true', '"jokers": True', 'must be in lower case'],
  ['"burnPile"', '"off"', /^rules: cutIn needs fourOfAKind/],
  ['"T"', '"Z"', 'rules.powers: has no place for "Z"'],
  ['/rules', '/game', /^format: must be "tens-and-twos\/rules"/],
  ['"handSize": 4', '"handSize": four', /^not valid JSON at line 8, column 17: four is not understood/],
  ['"handSize": 4,', '"handSize": 4', /^not valid JSON at line 9, column 5: a comma is missing/],
  [/"layout.*/s, '', /^the file is cut short: it ends at line 8/],
])('a rules file with %s changed to %s names the place and the cause', (from, to, fault) => {
  const document = readJson(Buffer.from(text.replace(from, to)))
  expect(inEnglish((document.ok ? readRuleSet(document.value) : document).error)).toMatch(fault)
})

test('the limit on a file’s size is stated', () => {
  expect([sizeFault(16 * 2 ** 20), inEnglish(sizeFault(16 * 2 ** 20 + 1))]).toEqual([
    null,
    'it is larger than the limit of 16 MiB',
  ])
})

const { record } = randomGame(presetRules('party'), 3, seededRandom(3)).next().value
const many = (length, entry) => Array(length).fill(entry)

test.each([
  ['players[0]: has more than the limit of 1,000 characters', { players: ['x'.repeat(2 ** 22), 'B', 'C'] }],
  ['players: has more than the limit of 1,000 entries', { players: many(1001, 0) }],
  ['deck: has more than the limit of 1,000 entries', { deck: many(1001, 0) }],
  ['deck: has more than the limit of 100,000 entries', { deck: many(3_000_000, 0) }],
  ['moves: has more than the limit of 100,000 entries', { moves: many(100_001, {}) }],
  [
    'moves[0] is malformed: cards: has more than the limit of 1,000 entries',
    { moves: [{ seat: 0, type: 'play', cards: many(1001, 0) }] },
  ],
  ['note: has more than the limit of 64 levels of nesting', { note: many(64).reduce((inner) => [inner], 0) }],
  ['it has more than the limit of 500,000 backslashes', { note: '\n'.repeat(500_001) }],
  ['it has more than the limit of 1,000,000 values', { note: many(1000, many(1000, 0)) }],
])('a record is refused with its limit: %s', (fault, fields) => {
  const document = readJson(Buffer.from(JSON.stringify({ ...record, ...fields })))
  expect(document.ok ? describeFault(replay(document.value).error) : inEnglish(document.error)).toBe(fault)
})

test('a record at its limits is read', () => {
  const full = { ...record, players: many(3, 'x'.repeat(1000)), note: many(100_000, 'x'.repeat(150)) }
  expect(replay(readJson(Buffer.from(JSON.stringify(full))).value).ok).toBe(true)
})

test('a move of an unknown type is refused with the types that there are', () => {
  expect(describeFault(replay({ ...record, moves: [{ seat: 0, type: 'Play' }] }).error)).toMatch(
    /^moves\[0\] is malformed: type: must be one of "arrange", .*, not "Play"$/,
  )
})

test('a file that is cut short says so, wherever it is cut', () => {
  const whole = JSON.stringify({ ...rulesFile(ruleSet), name: 'Kitchen', list: [[1], { a: -1.5 }] })
  const faults = [...whole].slice(1).map((_, end) => readJson(Buffer.from(whole.slice(0, end + 1))).error)
  expect(faults.map(inEnglish).filter((fault) => !fault.includes('cut short'))).toEqual([])
})
