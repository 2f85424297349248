import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { inEnglish } from '@core/base/in-english'
import { replay } from '@core/engine/match'
import { describeFault } from '@core/engine/replay-faults'
import { readWritten } from '@core/files/written-bytes'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import { readRuleSet, rulesFile } from '@core/rules/rules-file'
import { randomGame, seededRandom } from '../../support/games'

const file = rulesFile({ name: 'Kitchen', rules: presetRules('party') })
const recordOf = (preset) => [...randomGame(presetRules(preset), 3, seededRandom(3))].at(-1).record
const record = recordOf('party')

const read = (kind, typed) =>
  readWritten(Buffer.from(typeof typed === 'string' ? typed : JSON.stringify(typed)), kind)

/** What is played, or why nothing is. */
function outcome(kind, typed) {
  const document = read(kind, typed)
  if (!document.ok) return inEnglish(document.error)
  const match = kind === 'rules' ? readRuleSet(document.value) : replay(document.value)
  if (match.ok) return match.value.record ?? match.value.rules
  return kind === 'rules' ? inEnglish(match.error) : describeFault(match.error)
}

const meant = (place, fix) => `${place}: does not belong here; did you mean "${fix}"?`
const unknown = (place) => `${place}: is not a known key; delete it, or make it a comment with //`
const repeated = (place) => `${place}: is given more than once; keep only one`

test.each([
  [{ rules: { preset: 'classic', deck: 2 } }, meant('rules.deck', 'rules.decks')],
  [{ rules: { preset: 'classic', jokres: true } }, meant('rules.jokres', 'rules.jokers')],
  [{ rules: { preset: 'party', version: 1 } }, meant('rules.version', 'version')],
  [{ rules: { preset: 'party', sevens: 'lower' } }, unknown('rules.sevens')],
  [{ rules: 'party', jokers: false }, meant('jokers', 'rules.jokers')],
  [{ table_cards: 4 }, meant('table_cards', 'rules.tableCards')],
  [{ decks: 2 }, meant('decks', 'rules.decks')],
  [{ layuot: 'swap' }, meant('layuot', 'rules.layout')],
  [{ options: { jokers: false } }, meant('options', 'rules')],
  [{ Rules: 'idiot' }, repeated('Rules')],
  [{ rules: { preset: 'party', handSize: 4, hand_size: 5 } }, repeated('rules.hand_size')],
  [{ rules: { preset: 'party', powers: { 10: 'burn', T: 'skip' } } }, repeated('rules.powers.T')],
  [{ rules: { preset: 'party', notOn: { J: ['2'], j: ['3'] } } }, repeated('rules.notOn.j')],
])('%j is refused in a rules file and in a record', (typed, fault) => {
  expect(outcome('rules', { ...file, ...typed })).toBe(fault)
  expect(outcome('record', { ...record, ...typed })).toBe(fault)
})

test.each([
  ['"rules":{', '"rules":{"decks":2,', 'rules.decks'],
  ['"powers":{', '"powers":{"7":"skip",', 'rules.powers.7'],
  ['{', '{"rules":"idiot",', 'rules'],
])('a key that is typed twice after %s is refused', (from, to, place) => {
  expect(outcome('rules', JSON.stringify(file).replace(from, to))).toBe(repeated(place))
  expect(outcome('record', JSON.stringify(record).replace(from, to))).toBe(repeated(place))
})

test('a move’s keys are checked too', () => {
  const moves = [{ seat: 0, type: 'pickUp', cards: ['7H'] }]
  expect(outcome('record', { ...record, moves })).toBe(meant('moves[0].cards', 'moves[0].card'))
  expect(outcome('record', JSON.stringify(record).replace('"seat":', '"seat":1,"seat":'))).toBe(
    repeated('moves[0].seat'),
  )
})

test.each([
  ['capitals', (key) => key.toUpperCase()],
  ['underscores', (key) => key.replace(/\B[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)],
  ['dashes', (key) => key.replace(/\B[A-Z]/g, '-$&')],
  ['spaces', (key) => ` ${key.replace(/\B[A-Z]/g, ' $&')} `],
])('keys with %s play as meant', (_, respell) => {
  const typed = (document) => JSON.stringify(document).replace(/"(\w+)":/g, (_, key) => `"${respell(key)}":`)
  const rules = { preset: 'classic', handSize: 5, notOn: { 2: ['7'] }, name: 'Kitchen' }
  expect(outcome('rules', typed({ ...file, rules }))).toEqual({ ...presetRules('classic'), ...rules })
  expect(outcome('record', typed(record))).toEqual(record)
})

test('remarks are passed over, and so is what another program adds to a record', () => {
  const typed = (document) =>
    JSON.stringify(document).replace(
      '"rules":{',
      '"$schema":"x","by":"Ann","rules":{"//":1,"//":2,"_comment":3,',
    )
  expect(outcome('rules', typed(file))).toEqual(outcome('rules', file))
  const moves = record.moves.map((move) => ({ ...move, ms: 40 }))
  expect(outcome('record', typed({ ...record, moves, seed: 7, places: [0, 1, 2] }))).toEqual(record)
  expect(outcome('rules', { ...file, sevensReverse: true })).toBe(unknown('sevensReverse'))
})

test('a file of another kind or of a later version is refused as that', () => {
  expect(outcome('rules', record)).toMatch(/^format: must be/)
  expect(outcome('record', { ...record, version: 4, rules: { later: true } })).toMatch(/^version: 4 is newer/)
})

test('whatever the game has written is read as it is', () => {
  const stored = (path) => JSON.parse(readFileSync(`test/fixtures/${path}`, 'utf8'))
  const releases = ['release-0.1', 'release-0.2']
  const kept = releases.flatMap((release) =>
    readdirSync(`test/fixtures/${release}/history`, { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .map((name) => stored(`${release}/history/${name}`)),
  )
  for (const game of [...kept, ...PRESET_IDS.map(recordOf)]) expect(read('record', game).value).toEqual(game)
  for (const rules of releases.map((release) => stored(`${release}/rules.json`)))
    expect(read('rules', rules).value).toEqual(rules)
})
