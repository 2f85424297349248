import { expect, test } from 'vitest'
import { POWER_NAMES } from '@core/rules/power-table'
import { presetRules } from '@core/rules/presets'
import { effectFor } from '@renderer/features/game/motion/effects'
import { randomGame, seededRandom } from '../support/games'

const EFFECTS = {
  reset: ['reset'],
  resetAgain: ['again', 'reset'],
  burn: ['burn'],
  mirror: ['mirror'],
  lower: ['lower'],
  skip: ['skip'],
  reverse: ['reverse'],
  wild: ['wild'],
  again: ['again'],
  give: ['give'],
  target: ['target'],
}

const kindsIn = (events, rules) => events.flatMap((event) => effectFor(event, events, rules)?.kind ?? [])

test.each(POWER_NAMES)('games whose only power is %s have its effects, and no other power’s', (power) => {
  const rules = { ...presetRules('tens-and-twos'), powers: { 8: power }, fourOfAKind: 'off' }
  const seen = new Set()
  for (let seed = 1; seed <= 3; seed++)
    for (const { history } of randomGame(rules, 3, seededRandom(seed)))
      for (const kind of kindsIn(history.at(-1), rules)) seen.add(kind)
  seen.delete('groan')
  expect([...seen].sort()).toEqual(EFFECTS[power])
})

test('a pick-up is a groan from eight cards on, counting the one that came along', () => {
  const pickUp = (size, card) => [{ type: 'pickedUp', seat: 1, pile: Array(size).fill('4S'), card }]
  const rules = presetRules('idiot')
  expect([pickUp(7, null), pickUp(7, '5S'), pickUp(8, null)].map((events) => kindsIn(events, rules))).toEqual(
    [[], ['groan'], ['groan']],
  )
})

test('a failed chance card counts towards a groan', () => {
  const drew = { type: 'drew', seat: 1, count: 1, cards: null, chance: true }
  const pickedUp = { type: 'pickedUp', seat: 1, pile: Array(7).fill('4S'), card: null }
  expect(effectFor(pickedUp, [drew, pickedUp], presetRules('idiot'))).toEqual({
    kind: 'groan',
    seat: 1,
    count: 8,
  })
})
