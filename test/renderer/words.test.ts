import { expect, test } from 'vitest'
import { eventFor } from '@core/engine/view'
import { OPTIONS } from '@core/rules/options'
import { presetRules } from '@core/rules/presets'
import { logLines } from '@renderer/features/game/guidance/log'
import { rankInWords, specialRanks } from '@renderer/features/house-rules/rule-words'
import { rulesInWords } from '@renderer/features/house-rules/rules-page'
import { withShownNames } from '@renderer/session/names'

test('"you" goes by seat, so a player called You is spoken of like anyone else', () => {
  const steps = [0, 1].map((seat) => ({ step: seat, events: [{ type: 'wentOut', seat, place: seat + 1 }] }))
  const view = { rules: presetRules('classic'), own: { seat: 0 } }
  expect(logLines(steps, view, ['You', '{name} @:x']).map((line) => line.text)).toEqual([
    'You are out, in 1st place.',
    '{name} @:x is out, in 2nd place.',
  ])
})

test('names that look alike are marked in order of arrival', () => {
  const players = [
    [3, 'sam'],
    [1, 'Sam'],
    [2, 'Pam'],
    [4, 'S\u200Bam'],
  ].map(([id, name]) => ({ id, name }))
  expect(withShownNames(players).map((player) => player.name)).toEqual([
    '(2) sam',
    'Sam',
    'Pam',
    '(3) S\u200Bam',
  ])
})

const lineFor = (events, seat) =>
  logLines(
    [{ step: 1, events: events.map((event) => eventFor(event, seat)) }],
    { rules: presetRules('idiot'), own: seat === null ? null : { seat } },
    ['Fox', 'Hare'],
  )[0].text

test('a chance card is named to the one who drew it, and to nobody else', () => {
  const drew = { type: 'drew', seat: 0, count: 1, cards: ['4S'], chance: true }
  const failed = [drew, { type: 'pickedUp', seat: 0, pile: ['8S', '9S'], card: null }]
  expect(lineFor(failed, 0)).toBe('You drew a 4. No luck. You picked up 3 cards.')
  expect(lineFor([drew], 0)).toBe('You drew a 4, and it fits.')
  for (const other of [1, null])
    expect(lineFor(failed, other)).toBe('Fox drew a chance card. No luck. Fox picked up 3 cards.')
})

test('a player who is skipped is never one of a list of names', () => {
  const skipping = (...seats) => seats.map((seat) => ({ type: 'skipped', seat }))
  expect(lineFor(skipping(0), 0)).toBe('That skips you.')
  expect(lineFor(skipping(0, 1), 0)).toBe('That skips Hare, and you too.')
  expect(lineFor(skipping(0, 1), null)).toBe('That skips Fox and Hare.')
})

test('a penalty card is named, and a failed flip is not taken for one', () => {
  const pickedUp = { type: 'pickedUp', seat: 0, pile: ['8S', '9S'], card: '4S' }
  expect(lineFor([pickedUp], 1)).toBe('Fox picked up 3 cards, including a 4 from the table.')
  expect(lineFor([{ type: 'flipped', seat: 0, index: 0, card: '4S', fits: false }, pickedUp], 1)).toBe(
    'Fox flipped a 4. No luck. Fox picked up 3 cards.',
  )
})

test('the rules say which cards are wild and which go lower, and only where there are any', () => {
  const text = (rules) =>
    rulesInWords(rules)
      .flatMap((section) => section.lines)
      .join(' ')
  expect(text(presetRules('party'))).toContain('2s, 3s, 10s and jokers are wild: they go on anything')
  expect(text(presetRules('party'))).toContain('On 7s it is the other way round')
  expect(text({ ...presetRules('classic'), powers: {} })).not.toMatch(/wild|other way round/i)
})

test('a power’s words follow the switches that change it', () => {
  const party = { ...presetRules('party'), powers: { 9: 'reverse', T: 'burn' } }
  expect([rankInWords(party, 'T'), rankInWords(party, '9')].join(' ')).toMatch(
    /you play again.*once however many/,
  )
  const changed = { ...party, burnPasses: true, reverseEach: true }
  const all = [
    rankInWords(changed, 'T'),
    rankInWords(changed, '9'),
    ...rulesInWords(changed).flatMap(({ lines }) => lines),
  ]
  expect(all.join(' ')).not.toMatch(/plays? again|once however many/)
})

test('every value of every option changes the Rules page', () => {
  const page = (rules) => JSON.stringify([rulesInWords(rules), specialRanks(rules)])
  for (const [name, { values = [] }] of Object.entries(OPTIONS)) {
    const pages = values.map((value) => page({ ...presetRules('classic'), [name]: value }))
    expect(new Set(pages).size, name).toBe(values.length)
  }
})
