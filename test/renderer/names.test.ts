import { expect, test } from 'vitest'
import { UNNAMED } from '@core/party/shared/default-names'
import { asPlaced, isolated, tableName, withShownNames } from '@renderer/session/names'

test.each([
  ['you', '“you”'],
  ['\u2800', '(no name)'],
  ['\u2069\u202eAnn', 'Ann'],
  ['ߒߞߏ', '\u2068ߒߞߏ\u2069'],
  ['🎉 <b>Åse</b>', '🎉 <b>Åse</b>'],
])('the name %j is shown as %j', (name, shown) => {
  expect(withShownNames([{ id: 1, name }])[0].name).toBe(shown)
})

test('a name cannot close its own isolation', () => {
  expect(isolated('אב\u2069\u202e')).toBe('\u2068אב\u2069')
})

test('a leaver’s place is their own, and not the bot’s', () => {
  expect(asPlaced({ name: 'Bob', level: 'normal', cover: 'left' })).toEqual({
    name: 'Bob',
    level: null,
    cover: null,
  })
})

test('a daily deal and a game of the ladder are not called solo games', () => {
  expect([UNNAMED.daily, UNNAMED.ladder].map(tableName)).toEqual(['Daily deal', 'Ladder'])
})
