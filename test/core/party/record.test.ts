import { expect, test } from 'vitest'
import { presetRules } from '@core/rules/presets'
import { randomGame, seededRandom } from '../../support/games'
import { openTable, stagedTable, withOwnerToken } from '../../support/tables'

const steps = [...randomGame(presetRules('idiot'), 2, seededRandom(1))]

test('a host who only watches gets the record when the game is over, and no other watcher does', () => {
  const recordFor = (token, match) => {
    const state = withOwnerToken(stagedTable(match, { kind: 'hosted' }), 'the-hosts-token')
    return openTable({ state }).connect(token).view.record
  }
  expect(recordFor('the-hosts-token', steps.at(-1))).toEqual(steps.at(-1).record)
  expect(recordFor('the-hosts-token', steps.at(-2))).toBeNull()
  expect(recordFor(null, steps.at(-1))).toBeNull()
})

test('a player gets the record when the game is over, and not on going out while others play on', () => {
  const forPlaces = [...randomGame(presetRules('classic'), 3, seededRandom(1))]
  const firstOut = forPlaces.find(({ game }) => game.places.length === 1)
  const recordFor = (match) => {
    const state = stagedTable(match)
    return openTable({ state }).connect(`token-${firstOut.game.places[0]}`).view.record
  }
  expect([forPlaces[0], firstOut, forPlaces.at(-2)].map(recordFor)).toEqual([null, null, null])
  expect(recordFor(forPlaces.at(-1))).toEqual(forPlaces.at(-1).record)
})
