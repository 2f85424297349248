import { expect, test } from 'vitest'
import { presetRules } from '@core/rules/presets'
import { findPosition } from '../../support/games'
import { openTable, restarted, stagedTable } from '../../support/tables'

const dealt = (players) => findPosition(presetRules('tens-and-twos'), players, (game) => game.turn.seat === 0)
const midGame = (players, staging) =>
  openTable({ state: stagedTable(dealt(players), { settings: { standIns: false }, ...staging }) })
const approve = (judge, claim = judge.view.you.claims[0].id) =>
  judge.ask({ type: 'settleClaim', claim, approve: true })

test('a claim on an absent owner’s seat goes to the others at once, and says who asks', () => {
  const { connect } = midGame(3)
  const [bob, cy, phone, watcher] = [connect('token-1'), connect('token-2'), connect(), connect()]
  phone.ask({ type: 'claim', player: 1, name: 'Ann’s tablet' })
  const asker = { name: 'Ann’s tablet', address: '10.0.0.9' }
  expect([bob, cy, phone, watcher].map(({ view }) => view.you.claims)).toMatchObject([
    [{ player: 1, asker }],
    [{ player: 1, asker }],
    [],
    [],
  ])

  expect(approve(cy)).toBeNull()
  expect(phone.view).toMatchObject({ you: { id: 1, owner: true }, game: { own: { seat: 0 } } })
  for (const { news } of [bob, watcher])
    expect(news).toMatchObject([{ kind: 'seatGiven', player: 1, to: asker }])
  const holder = connect('token-0')
  expect([holder.view.game.own, holder.news]).toMatchObject([null, [{ kind: 'seatTaken', by: asker }]])
})

test('a new owner cannot approve their own claim while a player is there to ask, or pass for another', async () => {
  const { connect, clock } = midGame(2)
  const mallory = connect()
  mallory.ask({ type: 'join', name: 'Mallory' })
  await clock.advance(60_000)
  const bob = connect('token-1')
  mallory.ask({ type: 'claim', player: 1, name: 'Seat 0' })
  expect(mallory.view.you).toMatchObject({ owner: true, claims: [] })
  const [claim] = bob.view.you.claims
  expect([claim.asker.name, approve(mallory, claim.id)]).toEqual(['Mallory', 'ownClaim'])

  bob.drop()
  await clock.advance(59_999)
  expect([approve(mallory, claim.id), mallory.view.game.own]).toEqual(['ownClaim', null])
})

test('someone alone with bots gets their seat back on their own word, after ten seconds away', async () => {
  const { connect, clock } = midGame(3, { bots: [1, 2] })
  connect('token-0').drop()
  const phone = connect()
  phone.ask({ type: 'claim', player: 1 })
  await clock.advance(9999)
  expect(phone.view.you.claims).toEqual([])
  await clock.advance(1)
  expect(approve(phone)).toBeNull()
  expect(phone.view).toMatchObject({ you: { id: 1, owner: true }, game: { own: { seat: 0 } } })
})

test('when everyone has lost their token, the first is let back after a minute and lets the others in', async () => {
  const { connect, clock } = midGame(2)
  const [ann, bob] = [connect(), connect()]
  ann.ask({ type: 'claim', player: 1 })
  await clock.advance(60_000)
  approve(ann)
  bob.ask({ type: 'claim', player: 2 })
  expect([bob.view.you.claims, approve(ann), bob.view.game.own.seat]).toEqual([[], null, 1])
})

test('in the app only the host’s window answers, and its own seat cannot be claimed', async () => {
  const { connect, clock } = midGame(3, { kind: 'hosted' })
  const [bob, phone] = [connect('token-1'), connect()]
  expect(phone.ask({ type: 'claim', player: 1 })).toBe('seatInUse')
  phone.ask({ type: 'claim', player: 3 })
  await clock.advance(600_000)
  expect([bob, phone, connect('token-0')].map(({ view }) => view.you.claims.length)).toEqual([0, 0, 1])
})

test('a claim outlives a restart, and is shown only while its asker is there', () => {
  const { table, connect } = midGame(2)
  const phone = connect()
  phone.ask({ type: 'claim', player: 2 })
  const again = restarted(table)
  const ann = again.connect('token-0')
  expect(ann.view.you.claims).toEqual([])
  const back = again.connect(phone.token)
  expect([back.view.you.claiming, approve(ann), back.view.you.id]).toEqual([2, null, 2])
})

test('someone who has joined anew and asks for their old seat is never dealt two', () => {
  const { seat } = openTable()
  const [ann, old, , bob] = seat('Ann', 'Bob', 'Cy', 'Bob')
  old.drop()
  expect(bob.ask({ type: 'claim', player: 2 })).toBeNull()
  ann.ask({ type: 'start' })
  expect(ann.view).toMatchObject({
    seats: [{ id: 1 }, { id: 2 }, { id: 3 }],
    waiting: [{ id: 4, asking: true }],
  })
  approve(ann)
  expect(bob.view).toMatchObject({ waiting: [], game: { own: { seat: 1 } } })
})
