import { expect, test } from 'vitest'
import { FACE_RANKS } from '@core/rules/cards'
import { seatLimit } from '@core/rules/options'
import { lobbyLimit, presetRules, roomFor, writtenRulesSchema } from '@core/rules/presets'

test.each([
  ['four-down', 4, 5],
  ['idiot', 4, 4],
  ['tens-and-twos', 5, 5],
  ['classic', 5, 5],
  ['party', 6, 6],
  [{ preset: 'classic', decks: 2 }, 10, 10],
])('%j has cards for %i, and its lobby takes %i', (written, seats, lobby) => {
  const rules = writtenRulesSchema.parse(written)
  expect([seatLimit(rules), lobbyLimit(rules)]).toEqual([seats, lobby])
})

test.each([
  { layout: 'stack', handSize: 3, tableCards: 4 },
  { cutIn: true, fourOfAKind: 'off' },
  { powers: Object.fromEntries(FACE_RANKS.map((rank) => [rank, 'skip'])) },
  { powers: { X: 'wild' } },
  { powers: { X: [] } },
  { powers: { 5: ['reset', 'lower'] } },
  { powers: { 5: ['resetAgain', 'mirror'] } },
  { powers: { 5: ['resetAgain', 'skip'] } },
  { powers: { 5: ['again', 'target'] } },
  { powers: { 5: ['burn', 'wild'] } },
  { powers: { 5: ['give', 'reverse'] } },
  { chanceFlip: true, chanceDraw: true },
  { startCard: true, openingLead: 'lowest' },
  { burnCount: 5 },
  { burnCount: 3, fourOfAKind: 'off' },
  { burnCount: 2 },
  { faceUpToHand: true, handIntoFaceUp: true },
  { extraCards: 5 },
  { extraCards: 2, layout: 'stack', tableCards: 4 },
  { notOn: { T: '7' } },
  { notLast: ['Z'] },
  { handSize: 8 },
  { tableCards: 2.5 },
  { jokers: 'yes' },
])('%j is impossible', (options) => {
  expect(writtenRulesSchema.safeParse({ preset: 'classic', ...options }).success).toBe(false)
})

test.each([
  [{ starter: 'lowestHand', notOn: { T: [] }, notLast: [], burnPasses: false }, {}],
  [
    { powers: { 2: ['reset'], 5: [], T: ['again', 'reset'], X: ['reverse', 'mirror'] } },
    { powers: { 2: 'reset', T: 'resetAgain' } },
  ],
  [{ burnCount: 4, extraCards: 0, nextDealer: 'rotate', leadAfterPickUp: 'next', startCard: false }, {}],
  [{ notLast: [...FACE_RANKS] }, { notLast: [...FACE_RANKS] }],
  [{ layout: 'swap' }, { layout: 'swap' }],
  [{ reverseEach: true }, { reverseEach: true }],
  [{ powers: { 5: 'wild' } }, { powers: { 5: 'wild' } }],
  [{ powers: { x: 'burn' } }, { powers: { X: 'burn' } }],
  [{ powers: { 8: ['reverse', 'skip'] } }, { powers: { 8: ['skip', 'reverse'] } }],
  [
    { notLast: ['a', 10, 2, '2'], notOn: { 10: [7] } },
    { notLast: ['2', 'T', 'A'], notOn: { T: ['7'] } },
  ],
])('%j is kept as %j', (options, kept) => {
  const rules = writtenRulesSchema.parse({ preset: 'classic', ...options })
  expect(rules).toStrictEqual({ ...writtenRulesSchema.parse('classic'), ...kept })
})

test('room is made from the extra cards before the hand', () => {
  const rules = { ...presetRules('classic'), handSize: 4, extraCards: 4 }
  expect(roomFor(rules, 8)).toStrictEqual({ ...rules, decks: 2, extraCards: 3 })
  expect(roomFor(rules, 10)).toStrictEqual({ ...presetRules('classic'), decks: 2, handSize: 4 })
})
