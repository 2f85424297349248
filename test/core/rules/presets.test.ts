import { expect, test } from 'vitest'
import { FACE_RANKS } from '@core/rules/cards'
import { seatLimit } from '@core/rules/options'
import { lobbyLimit, writtenRulesSchema } from '@core/rules/presets'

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
