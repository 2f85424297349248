import { expect, test, vi } from 'vitest'
import { sightOf } from '@core/bots/bot'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { openTable, stagedTable } from '../../support/tables'

const HINT = { type: 'hint' }
const ADVICE = { move: { type: 'pickUp' }, winChance: 0.25 }
const match = findPosition(presetRules('four-down'), 2, (game) => game.turn?.seat === 0 && game.step > 5)
const hintsTo = (guest) => guest.inbox.filter((message) => message.type === 'hint')

function tableWith(hints, advise) {
  const { connect } = openTable({ state: stagedTable(match, { settings: { hints } }), advise })
  return [connect('token-0'), connect('token-1'), connect()]
}

test('a hint comes from the asker’s own sight, to them alone, and is worked out once', async () => {
  const advise = vi.fn(async () => ADVICE)
  const [mover, other, watcher] = tableWith(true, advise)
  expect([mover.ask(HINT), mover.ask(HINT), other.ask(HINT), watcher.ask(HINT)]).toEqual([
    null,
    null,
    'nothingToDecide',
    'notSeated',
  ])
  await vi.waitFor(() => expect(hintsTo(mover)).toHaveLength(2))
  expect(hintsTo(mover)[1]).toEqual({ type: 'hint', game: 1, step: match.game.step, advice: ADVICE })
  expect(advise.mock.calls).toEqual([[sightOf(match, 0)]])
  expect([...hintsTo(other), ...hintsTo(watcher)]).toEqual([])
})

test('there are no hints unless the owner allows them', () => {
  const [owner, other] = tableWith(false, async () => ADVICE)
  expect(owner.ask(HINT)).toBe('noHints')
  expect(other.ask({ type: 'configure', settings: { hints: true } })).toBe('ownerOnly')
})

test('when Master fails the hint is empty, and play goes on', async () => {
  const [mover] = tableWith(true, () => Promise.reject(new Error('broken')))
  mover.ask(HINT)
  await vi.waitFor(() => expect(hintsTo(mover)).toMatchObject([{ advice: null }]))
  expect(mover.play()).toBeNull()
})

test.each([
  ['the next game', [{ type: 'toLobby' }, { type: 'start' }]],
  ['a seat that has been given up', [{ type: 'leave' }]],
])('a slow hint does not arrive in %s', async (_, meanwhile) => {
  let finish
  const [mover] = tableWith(true, () => new Promise((resolve) => (finish = resolve)))
  for (const request of [HINT, ...meanwhile]) expect(mover.ask(request)).toBeNull()
  finish(ADVICE)
  await new Promise(setImmediate)
  expect(hintsTo(mover)).toEqual([])
})
