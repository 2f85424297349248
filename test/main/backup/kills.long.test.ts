import { expect, test } from 'vitest'
import { appAt, drained, eventually, makeBackup, takeOver } from '../../support/backups'
import { seededRandom } from '../../support/games'
import { dirWith, openHost } from '../../support/hosts'
import { inTurn, positionWhere } from '../../support/positions'
import { normalRequest, stagedTable } from '../../support/tables'

const KILLS = 50

/**
 * Real hosts and sockets. A host dies by having its cable to the backup cut, with all that is on its way lost, while
 * its clients still get every byte that it had sent them: the worst that a kill can do. The cable is stopped first at
 * a seeded point in a move's journey, which on loopback is too short for a signal to be aimed at.
 */
test(`${KILLS} seeded kills lose no move that a client had been shown`, { timeout: 180_000 }, async () => {
  const moments = { out: 0, back: 0, between: 0 }
  for (let seed = 1; seed <= KILLS; seed++) {
    const random = seededRandom(seed)
    const from = random(30)
    const match = positionWhere(
      ['idiot', 'party', 'tens-and-twos'][seed % 3],
      3,
      (view) => inTurn(view) && view.step > from,
    )
    const kind = seed % 2 ? 'hosted' : 'serve'
    const host = await openHost({ kind, dataDir: dirWith(stagedTable(match, { kind })) })
    const players = await Promise.all([0, 1, 2].map((seat) => appAt(host, `token-${seat}`)))
    const clients = [...players, await appAt(host)]
    const backup = await makeBackup(host, players[0], players[1 + random(2)])

    /** Everyone who can move does, so that a quick draw may be on its way together with a turn. */
    const moveAll = () =>
      players.flatMap((player) => (normalRequest(player.view) ? player.ask(normalRequest(player.view)) : []))
    for (let moves = random(12); moves > 0; moves--) {
      await Promise.all(moveAll())
      await Promise.all(clients.map(drained))
    }

    const moment = Object.keys(moments)[random(3)]
    if (moment !== 'between') backup.cable.stop(moment)
    const asked = Promise.allSettled(moveAll())
    await (moment === 'between' ? asked : eventually(() => backup.cable.isHolding(moment)))
    await Promise.all(clients.map(drained))
    moments[moment]++

    const shown = clients.map(({ view }) => structuredClone(view))
    const { moves } = host.party.state.tables[0].match.record
    backup.cable.cut()
    await host.close()
    const heir = await takeOver(backup)

    const seen = Math.max(...shown.map(({ game }) => game.step))
    const { record, game } = heir.party.state.tables[0].match
    expect(shown.map((view) => view.backup.status)).toEqual(Array(4).fill('inStep'))
    expect(record.moves.slice(0, seen), `seed ${seed}, ${moment}`).toEqual(moves.slice(0, seen))
    const back = await Promise.all(players.map(({ token }) => appAt(heir, token)))
    if (game.step === seen)
      expect(back.map(({ view }) => view.game)).toEqual(shown.slice(0, 3).map((view) => view.game))
    const mover = back.find(({ view }) => normalRequest(view))
    expect(await mover.ask(normalRequest(mover.view))).toBeNull()
    await heir.close()
  }
  expect(Math.min(...Object.values(moments))).toBeGreaterThanOrEqual(10)
})
