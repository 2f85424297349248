// Each address of 127.0.0.0/8 stands for a device of its own.
import { once } from 'node:events'
import { mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test } from 'vitest'
import { APP_ORIGIN } from '@core/host/shared/messages'
import { presetRules } from '@core/rules/presets'
import { newPartyKey } from '@main/lan/keys'
import { LIMITS } from '@main/lan/limits'
import { Client } from '../../support/client'
import { findPosition } from '../../support/games'
import { dirWith, openHost, tempDir } from '../../support/hosts'
import { CODE, KEY, normalRequest, stagedTable } from '../../support/tables'

const match = findPosition(presetRules('tens-and-twos'), 3, (game) => game.step > 4 && game.turn?.seat === 1)
const midGame = (options) => openHost({ dataDir: dirWith(stagedTable(match)), ...options })
const STRANGER = { from: '127.0.0.2' }
const GUEST = { ...STRANGER, code: CODE }
const NOTHING = { type: 'leave' }

describe.skipIf(process.platform === 'darwin')('from another device', () => {
  test('a hello needs the code, and the log never holds one', async () => {
    const { address, logged } = await midGame()
    const strangers = [
      await Client.knock(address, null, STRANGER),
      await Client.knock(address, null, { ...STRANGER, code: 'XXXXXX' }),
    ]
    for (const { inbox } of strangers) expect(inbox).toEqual([{ type: 'bye', reason: 'needsCode' }])
    expect((await Client.greet(address, null, GUEST)).view.code).toBe(CODE)
    expect(logged.join()).not.toMatch(/XXXXXX|BCDFGH/)
  })

  test('/table.json counts the players, and names them only at an open table', async () => {
    const { port, address } = await midGame()
    const info = async (localAddress) =>
      json(
        (
          await once(
            get({ host: '127.0.0.1', port, path: '/table.json', localAddress, agent: false }),
            'response',
          )
        )[0],
      )
    const names = match.record.players
    expect([await info(STRANGER.from), await info()]).toMatchObject([
      { name: 'Kitchen', playerCount: 3, players: [] },
      { players: names },
    ])
    await (await Client.greet(address, 'token-0')).ask({ type: 'configure', settings: { open: true } })
    expect((await info(STRANGER.from)).players).toEqual(names)
  })

  test('a page or an app that does not seal its channel is sent to the browser', async () => {
    const { address } = await midGame()
    const app = { ...GUEST, origin: APP_ORIGIN }
    expect((await Client.knock(address, null, app)).inbox).toMatchObject([{ reason: 'protocolMismatch' }])
    expect((await Client.greet(address, null, { ...app, sealed: true })).view.id).toBe('staged')
  })

  test('watchers who fill the table keep out no player, even one behind their address', async () => {
    const { address } = await midGame({ limits: { connections: 6, connectionsPerAddress: 3 } })
    for (const from of ['127.0.0.2', '127.0.0.3'])
      for (let watchers = 0; watchers < 3; watchers++) {
        await Client.greet(address, null, { ...GUEST, from })
        await Client.open(address, { from })
      }
    const turnedAway = [
      await Client.knock(address, null, GUEST),
      await Client.knock(address, 'token-1', { secondTab: true }),
    ]
    expect(turnedAway.map(({ bye }) => bye.reason)).toEqual(['tooManyConnections', 'tooManyConnections'])
    const bob = await Client.greet(address, 'token-1', STRANGER)
    expect(await bob.ask(normalRequest(bob.view))).toBeNull()
  })

  test('messages count by address too, but not those of a player behind it', async () => {
    const { address } = await midGame({ limits: { addressBurst: 30 } })
    const answered = []
    for (let watchers = 0; watchers < 4; watchers++) {
      const watcher = await Client.greet(address, null, GUEST)
      for (let sent = 0; sent < 10; sent++)
        await watcher.ask(NOTHING).then(
          () => answered.push(watchers),
          () => {},
        )
    }
    expect([answered.length, answered.at(-1)]).toEqual([30, 2])
    const bob = await Client.greet(address, 'token-1', STRANGER)
    expect(await bob.ask(normalRequest(bob.view))).toBeNull()
  })
})

test('a legal move is never counted against a connection', async () => {
  const { address, party } = await midGame({ limits: { burst: 2 } })
  const players = await Promise.all([0, 1, 2].map((seat) => Client.greet(address, `token-${seat}`)))
  while (party.state.tables[0].match.game.step < match.game.step + 12) {
    const { step, turn } = party.state.tables[0].match.game
    const mover = players[turn.seat]
    await mover.until(() => mover.view.game.step === step)
    expect(await mover.ask(normalRequest(mover.view))).toBeNull()
  }
})

test.skipIf(process.platform !== 'linux')(
  'requests for a script that are never read hold few files open, and none once they have gone',
  async () => {
    const rendererDir = join(tempDir(), 'renderer')
    mkdirSync(rendererDir)
    writeFileSync(join(rendererDir, 'script.js'), Buffer.alloc(2 ** 25))
    const { port, address } = await openHost({ rendererDir, limits: { filesPerAddress: 3 } })
    const target = (fd) => {
      try {
        return readlinkSync(`/proc/self/fd/${fd}`)
      } catch {
        return ''
      }
    }
    const openFiles = () =>
      readdirSync('/proc/self/fd').filter((fd) => target(fd).startsWith(rendererDir)).length
    function request(times) {
      const socket = connect(port, '127.0.0.1').on('error', () => {})
      onTestFinished(() => void socket.destroy())
      socket.write(`GET /script.js HTTP/1.1\r\nHost: ${address}\r\n\r\n`.repeat(times))
      return socket
    }

    const flood = request(800).resume()
    await new Promise((closed) => flood.on('close', closed))
    await expect.poll(openFiles, { timeout: 30_000 }).toBe(0)

    const sockets = Array.from({ length: 3 }, () => request(10))
    await Promise.all(sockets.map((socket) => once(socket, 'readable')))
    expect([openFiles(), (await fetch(`http://${address}/script.js`)).status]).toEqual([3, 503])
    for (const socket of sockets) socket.destroy()
    await expect.poll(openFiles, { timeout: 30_000 }).toBe(0)
  },
)

describe.each(['ws', 'http'])('a sealed channel over %s', (over) => {
  test('plays like a plain one, with a message of the greatest size', async () => {
    const { address } = await midGame()
    const bob = await Client.greet(address, 'token-1', { over, sealed: true, key: KEY.publicKey })
    expect(bob.view).toMatchObject({ key: KEY.publicKey, game: { own: { hand: match.game.seats[1].hand } } })
    expect(
      await bob.ask({ ...normalRequest(bob.view), filler: 'x'.repeat(LIMITS.messageBytes * 0.7) }),
    ).toBeNull()
  })

  test('does not open to a host with another key', async () => {
    const { address } = await midGame()
    const lured = await Client.open(address, { over, sealed: true, key: newPartyKey().publicKey })
    expect(lured.inbox).toEqual([{ type: 'bye', reason: 'unknownKey' }])
  })

  test('is cut by a message that someone else has put into it', async () => {
    const { address, party } = await midGame()
    const bob = await Client.greet(address, 'token-1', { over, sealed: true })
    bob.socket.send(JSON.stringify({ id: 1, type: 'leave' }))
    await bob.closed()
    expect(party.state.seats[1].kind).toBe('person')
  })
})
