import { expect, test } from 'vitest'
import { presetRules } from '@core/rules/presets'
import { dealGame, findPosition, seededRandom } from '../../support/games'
import { openTable, restarted, stagedTable } from '../../support/tables'

const bobsTurn = findPosition(presetRules('classic'), 2, (game) => game.turn?.seat === 1)
const assist = (assisted, player = 2) => ({ type: 'assist', player, assisted })

function tableAt(match) {
  const state = stagedTable(match, { settings: { turnSeconds: 20 } })
  const opened = openTable({ state, advise: async () => null })
  const [ann, bob, watcher] = ['token-0', 'token-1', null].map((token) => opened.connect(token))
  expect(ann.ask(assist(true))).toBeNull()
  return { ...opened, ann, bob, watcher }
}

test('only the owner can give it, and only to a person who is there', () => {
  const { ann, bob } = tableAt(bobsTurn)
  expect([bob.ask(assist(false)), ann.ask(assist(true, 9))]).toEqual(['ownerOnly', 'noSuchPlayer'])
})

test('one seat gets hints, everyone sees that, and it is saved', () => {
  const { ann, bob, watcher, party } = tableAt(bobsTurn)
  expect([bob.ask({ type: 'hint' }), ann.ask({ type: 'hint' })]).toEqual([null, 'noHints'])
  expect([bob, ann, watcher].map(({ view }) => view.settings.hints)).toEqual([true, false, false])
  for (const { view } of [ann, watcher, restarted(party).connect()])
    expect(view.seats.map(({ assisted }) => assisted)).toEqual([undefined, true])
  ann.ask(assist(false))
  expect(bob.ask({ type: 'hint' })).toBe('noHints')
})

test('the timer waits for that seat, and still runs for the next', async () => {
  const { ann, bob, clock, step } = tableAt(bobsTurn)
  await clock.advance(600_000)
  expect([step(), ann.view.msLeft, bob.view.msLeft]).toEqual([bobsTurn.game.step, null, null])
  while (bob.view.game.turn === 1) bob.play()
  const before = step()
  expect(ann.view.msLeft).toBe(20_000)
  await clock.advance(20_000)
  expect(step()).toBe(before + 1)
})

test('taking it away starts a whole turn’s time', async () => {
  const { ann, bob, clock } = tableAt(bobsTurn)
  await clock.advance(600_000)
  ann.ask(assist(false))
  expect(bob.view.msLeft).toBe(20_000)
})

test('while tables are set, only the others are timed', async () => {
  const { ann, bob, clock } = tableAt(dealGame(presetRules('classic'), 2, seededRandom(1)))
  expect([ann.view.msLeft, bob.view.msLeft]).toEqual([20_000, null])
  await clock.advance(600_000)
  expect(ann.view.game.seats.map(({ arranged }) => arranged)).toEqual([true, false])
})
