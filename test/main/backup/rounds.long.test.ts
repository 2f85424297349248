import { expect, test } from 'vitest'
import { Archive } from '@main/host/archive'
import { appAt, drained, makeBackup, takeOver } from '../../support/backups'
import { dirWith, openHost, tempDir } from '../../support/hosts'
import { partyOf } from '../../support/parties'
import { normalRequest } from '../../support/tables'

test('a backup takes over all eight tables of a round, each as it was last shown', async () => {
  const room = partyOf(40, { preset: 'classic' })
  room.split()
  room.owner.ask({ type: 'callTime', table: 8 })
  const host = await openHost({ dataDir: dirWith(room.party.state) })
  const connectAll = (at) => Promise.all(room.guests.map(({ token }) => appAt(at, token)))
  const guests = await connectAll(host)
  const backup = await makeBackup(host, guests[0], guests[1])
  for (let turn = 0; turn < 3; turn++)
    for (const guest of guests) if (normalRequest(guest.view)) await guest.ask(normalRequest(guest.view))
  await Promise.all(guests.map(drained))

  const shown = ({ view }) => [view.round, view.game, view.evening]
  const before = guests.map(shown)
  backup.cable.cut()
  await host.close()
  const back = await connectAll(await takeOver(backup))
  expect(back.map(shown)).toEqual(before)
  const movers = back.filter(
    ({ view }) => view.game.phase === 'play' && view.game.turn === view.game.own.seat,
  )
  expect(await Promise.all(movers.map((mover) => mover.ask(normalRequest(mover.view))))).toEqual(
    Array(7).fill(null),
  )
})

test('the app keeps the games of the tables that its window does not sit at', () => {
  const room = partyOf(14)
  room.split()
  room.finishRound()
  const archive = new Archive({ dataDir: tempDir(), release: 'test', notify: () => {} })
  archive.observe({ ...room.party.state, kind: 'hosted' })
  const names = archive.history.list().games.map(({ players }) => players)
  expect([names.length, names.flat().includes('Ann')]).toEqual([2, false])
})
