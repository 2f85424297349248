import { describe, expect, test } from 'vitest'
import { REACTION_LIMIT } from '@core/party/reactions'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { openTable, restarted, stagedTable } from '../../support/tables'

const PAUSE = { type: 'pause', paused: true }
const RESUME = { type: 'pause', paused: false }
const inTurnOf = (seat) => findPosition(presetRules('classic'), 3, ({ turn }) => turn?.seat === seat)
const reactionsTo = (guest) => guest.inbox.filter(({ type }) => type === 'reaction')

describe('a pause', () => {
  test('holds the bots, through a crash too, until any player ends it', async () => {
    const before = openTable({ state: stagedTable(inTurnOf(2), { bots: [2] }) })
    expect([before.connect().ask(PAUSE), before.connect('token-1').ask(PAUSE)]).toEqual(['notSeated', null])
    const { connect, clock, step } = restarted(before.party)
    const [ann, held] = [connect('token-0'), step()]
    await clock.advance(600_000)
    expect([step(), ann.view.paused, ann.view.held]).toEqual([held, true, { player: 2 }])
    ann.ask(RESUME)
    await clock.next()
    expect(step()).toBe(held + 1)
  })

  test('holds the timer where it stood', async () => {
    const { connect, clock } = openTable({
      state: stagedTable(inTurnOf(0), { settings: { turnSeconds: 30 } }),
    })
    const ann = connect('token-0')
    await clock.advance(20_000)
    ann.ask(PAUSE)
    await clock.advance(50_000)
    expect(ann.view.msLeft).toBeNull()
    ann.ask(RESUME)
    expect(ann.view.msLeft).toBe(10_000)
  })

  test('ends when whoever asked for it leaves', () => {
    const { connect } = openTable({ state: stagedTable(inTurnOf(0)) })
    const [ann, bob] = [connect('token-0'), connect('token-1')]
    bob.ask(PAUSE)
    expect(ann.view.paused).toBe(true)
    bob.ask({ type: 'leave' })
    expect(ann.view.paused).toBe(false)
  })
})

describe('a reaction', () => {
  const REACT = { type: 'react', reaction: 'smug' }

  test('reaches everyone, from a player or a watcher, and changes nothing', () => {
    const { connect, party } = openTable({ state: stagedTable(inTurnOf(0)) })
    const [ann, bob, watcher] = [connect('token-0'), connect('token-1'), connect()]
    const { state } = party
    for (const guest of [ann, watcher]) guest.ask(REACT)
    expect(reactionsTo(watcher).map(({ player }) => player)).toEqual([1, null])
    expect([reactionsTo(bob), party.state === state]).toEqual([reactionsTo(watcher), true])
  })

  test('is limited for each player, however they reconnect, and for all the watchers together', async () => {
    const { connect, clock } = openTable({ state: stagedTable(inTurnOf(0)) })
    const four = (token) => [1, 2, 3, 4].map(() => connect(token).ask(REACT))
    for (const token of ['token-0', null, 'token-1'])
      expect(four(token)).toEqual([null, null, null, 'tooOften'])
    await clock.advance(REACTION_LIMIT.ms)
    expect(connect('token-0').ask(REACT)).toBeNull()
  })

  test('comes from a bot now and then, and not after every move', async () => {
    const dealt = findPosition(presetRules('classic'), 3, () => true)
    const { connect, playUntil, step } = openTable({ state: stagedTable(dealt, { bots: [1, 2] }) })
    const ann = connect('token-0')
    await playUntil([ann])
    const senders = reactionsTo(ann).map(({ player }) => player)
    expect(senders.length).toBeGreaterThan(0)
    expect(senders.length).toBeLessThan(step() / 8)
    expect(senders).not.toContain(1)
  })
})
