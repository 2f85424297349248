import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import * as z from 'zod/mini'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { APP_ORIGIN, PING_MS, serverMessageSchema } from '@core/host/shared/messages'
import { presetRules } from '@core/rules/presets'
import { tableInfoSchema } from '@protocol/table-info'
import { LIMITS } from '@main/lan/limits'
import { Client } from '../../support/client'
import { findPosition } from '../../support/games'
import { dirWith, openHost, tempDir } from '../../support/hosts'
import { normalRequest, stagedTable } from '../../support/tables'

const NOTHING = { type: 'configure', settings: {} }
const match = findPosition(presetRules('tens-and-twos'), 3, (game) => game.step > 4 && game.turn?.seat === 0)
const midGame = (options) => openHost({ dataDir: dirWith(stagedTable(match)), ...options })

async function get(port, path, options) {
  const sent = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end()
  const [response] = await once(sent, 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

describe('saying hello', () => {
  test('gives a long token of one’s own, and the newest connection with it wins', async () => {
    const { address, logged } = await openHost()
    const [ann, bob] = [await Client.join(address, 'Ann'), await Client.greet(address)]
    expect(ann.token).toMatch(/^[\w-]{32}$/)
    expect(bob.token).not.toBe(ann.token)
    const reloaded = await Client.greet(address, ann.token)
    await ann.closed()
    expect(ann.inbox.at(-1)).toEqual({ type: 'bye', reason: 'replaced' })
    expect(await reloaded.ask(NOTHING)).toBeNull()
    expect(JSON.stringify([bob.inbox, logged])).not.toContain(ann.token)
  })

  test('comes first', async () => {
    const client = await Client.open((await openHost()).address)
    expect(await client.ask({ type: 'join', name: 'Ann' })).toBe('helloFirst')
  })

  test('in another protocol is answered with the address for a browser', async () => {
    const { address } = await openHost()
    const client = await Client.open(address)
    client.send({ type: 'hello', protocol: 2, token: { of: 'another shape' } })
    await client.closed()
    const detail = expect.stringContaining(`http://${address}`)
    expect(client.inbox).toEqual([{ type: 'bye', reason: 'protocolMismatch', detail }])
  })
})

describe('bad messages', () => {
  test.each([
    ['{', null, 'JSON'],
    [Buffer.from('{}'), null, 'JSON'],
    ['{"type":"leave"}', null, 'id'],
    ['{"id":3,"type":"dance"}', 3, 'type'],
    ['{"id":4,"type":"move","game":1,"step":0,"move":{"type":"play","cards":["1Z"]}}', 4, 'move.cards[0]'],
    ['{"id":5,"type":"setRules","rules":{"preset":"idiot","handSize":99}}', 5, 'rules.handSize'],
  ])('%s is malformed, and the answer says where', async (data, id, place) => {
    const client = await Client.greet((await openHost()).address)
    const detail = expect.stringContaining(place)
    expect(await client.answerTo(data)).toEqual({ type: 'answer', id, refusal: 'malformed', detail })
  })

  test('naming another seat does not move for it', async () => {
    const { address } = await midGame()
    const [ann, bob] = [await Client.greet(address, 'token-0'), await Client.greet(address, 'token-1')]
    const { move, ...request } = normalRequest(ann.view)
    expect(await bob.ask({ ...request, seat: 0, move: { ...move, seat: 0 } })).toBe('notYourTurn')
  })

  test('fuzzed messages are each refused, change nothing and show no hidden card', async () => {
    const { address, table, logged } = await midGame({ limits: { burst: Infinity } })
    const guests = [await Client.greet(address, 'token-2'), await Client.greet(address)]
    const before = table.state
    const { seats, deck } = match.game
    const hidden = [...deck, ...seats.flatMap((seat) => seat.faceDown), ...seats[0].hand, ...seats[1].hand]

    const likely = (...values) =>
      fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 6 }, fc.jsonValue())
    const move = fc.record({
      type: likely('play', 'arrange', 'flip', 'pickUp', 'draw'),
      cards: fc.array(likely(...hidden, ...seats[2].hand), { maxLength: 3 }),
      index: likely(0, 1, -1, 1e21),
      seat: likely(0),
    })
    const request = fc.record({
      id: likely(1),
      type: likely('move', 'move', 'move', 'start', 'toLobby', 'remove', 'setRules', 'hello', '__proto__'),
      game: likely(1),
      step: likely(match.game.step),
      player: likely(1, 2),
      rules: likely('idiot', JSON.parse('{"preset":"idiot","__proto__":{},"powers":{"__proto__":"burn"}}')),
      move,
    })
    const data = fc.oneof(
      { arbitrary: request.map((message) => JSON.stringify(message)), weight: 6 },
      fc.json(),
      fc.string({ unit: 'binary' }),
      fc.uint8Array(),
      fc.constant('['.repeat(8000) + ']'.repeat(8000)),
    )
    const refusals = new Set()
    const isRefused = async (guest, message) => {
      const { refusal } = serverMessageSchema.parse(await guests[guest].answerTo(message))
      refusals.add(refusal)
    }
    await fc.assert(fc.asyncProperty(fc.nat(1), data, isRefused), { seed: 1, numRuns: 3000 })

    expect([...refusals].sort()).toEqual([
      'malformed',
      'noChanceDraw',
      'notSeated',
      'notYourTurn',
      'ownerOnly',
    ])
    expect(table.state).toBe(before)
    expect(logged.join()).not.toContain('fault')
    const told = JSON.stringify(guests.map((guest) => guest.inbox))
    const seen = JSON.stringify(match.history.flat().filter((event) => event.type !== 'drew'))
    expect(hidden.filter((card) => told.includes(`"${card}"`) && !seen.includes(`"${card}"`))).toEqual([])
  })
})

describe('Origin and Host', () => {
  test('a socket opens for the app, the table’s own page and programs, and for no other page', async () => {
    const { address } = await openHost()
    for (const origin of [undefined, APP_ORIGIN, `http://${address}`])
      await Client.greet(address, null, { origin })
    for (const origin of [
      'null',
      'http://other.test',
      'http://127.0.0.1:1',
      `http://${address}.other.test`,
    ]) {
      await expect(Client.open(address, { origin })).rejects.toThrow('403')
    }
    const rebound = { origin: 'http://other.test', headers: { host: 'other.test' } }
    await expect(Client.open(address, rebound)).rejects.toThrow('403')
  })

  test.each([
    ['192.168.1.5:21010', 200],
    ['[::1]:21010', 200],
    ['LocalHost', 200],
    ['tens-and-twos-staged.local.:21010', 200],
    ['tens-and-twos-other.local', 403],
    ['localhost.other.test', 403],
    ['127.0.0.1.other.test', 403],
    ['127.0.0.1; script-src *', 403],
  ])('the Host header %s gives %i', async (host, status) => {
    expect((await get((await midGame()).port, '/table.json', { headers: { host } })).status).toBe(status)
  })
})

describe('pages', () => {
  test('the bundle is served under a policy, and nothing beside it', async () => {
    const dir = tempDir()
    mkdirSync(join(dir, 'renderer'))
    writeFileSync(join(dir, 'renderer/index.html'), 'the game')
    for (const file of ['secret.txt', 'renderer/.secret']) writeFileSync(join(dir, file), 'private')
    const { port } = await openHost({ rendererDir: join(dir, 'renderer') })

    const page = await get(port, '/?from=qr', { headers: { range: 'bytes=5-1' } })
    expect(page).toMatchObject({ status: 200, body: 'the game' })
    expect(page.headers['content-security-policy']).toContain("default-src 'self'")
    const paths = ['/../secret.txt', '/%2e%2e/secret.txt', '/..%2fsecret.txt', '/..\\secret.txt', '/.secret']
    for (const path of [...paths, `/${dir}/secret.txt`, '/%', '/%00']) {
      expect((await get(port, path)).status, path).toBe(404)
    }
    expect((await get(port, '/', { method: 'POST' })).status).toBe(405)
  })

  test('a table opens and tells of itself even with no bundle built', async () => {
    const { port } = await midGame({ rendererDir: join(tempDir(), 'missing') })
    expect((await get(port, '/')).body).toContain('npm run build')
    const info = JSON.parse((await get(port, '/table.json')).body)
    expect(z.strictObject(tableInfoSchema.shape).parse(info)).toMatchObject({
      name: 'Kitchen',
      playing: true,
    })
  })
})

describe('a limit hurts the offender alone', () => {
  async function party(limits) {
    const host = await openHost({ limits })
    const ann = await Client.join(host.address, 'Ann')
    return { ...host, ann, isUnharmed: async () => expect(await ann.ask(NOTHING)).toBeNull() }
  }

  test('16 KiB in a message', async () => {
    const { address, isUnharmed } = await party()
    const offender = await Client.greet(address)
    expect((await offender.answerTo('{"id":1,"type":"leave"}'.padEnd(16_384))).refusal).toBeNull()
    offender.socket.send(' '.repeat(16_385))
    expect(await offender.closed()).toBe(1009)
    await isUnharmed()
  })

  test('a frame that is not text', async () => {
    const { address, isUnharmed } = await party()
    const offender = await Client.greet(address)
    offender.socket.send(Buffer.from([0xff]), { binary: false })
    expect(await offender.closed()).toBe(1007)
    await isUnharmed()
  })

  test('a flood of ping frames', async () => {
    const { address, isUnharmed } = await party()
    const offender = await Client.greet(address)
    for (let sent = 0; sent < 1000; sent++) offender.socket.ping()
    await offender.closed()
    await isUnharmed()
  })

  test('the rate of messages', async () => {
    const { address, clock, isUnharmed } = await party()
    const offender = await Client.greet(address)
    for (let sent = 2; sent < LIMITS.burst; sent++) offender.send({ type: 'pong' })
    await offender.ask(NOTHING)
    await clock.advance(1000)
    for (let sent = 1; sent < LIMITS.perSecond; sent++) offender.send({ type: 'pong' })
    await offender.ask(NOTHING)
    offender.send({ type: 'pong' })
    await expect(offender.ask(NOTHING)).rejects.toThrow('1008')
    expect(offender.inbox.at(-1)).toMatchObject({ type: 'bye', reason: 'tooFast' })
    await isUnharmed()
  })

  test('256 connections from one address, all of which hear every change', async () => {
    const { address, ann } = await party()
    const watchers = []
    while (watchers.length < 255) watchers.push(await Client.greet(address))
    const offender = await Client.knock(address)
    await offender.closed()
    expect(offender.inbox).toEqual([{ type: 'bye', reason: 'tooManyConnections' }])
    await ann.ask({ type: 'addBot', level: 'easy' })
    for (const watcher of watchers) await watcher.until(() => watcher.view.seats.length === 2)
  })

  test('connections in all, where a place that is given up is free again', async () => {
    const { address, isUnharmed } = await party({ connections: 2 })
    const watcher = await Client.greet(address)
    expect(await (await Client.knock(address)).closed()).toBe(1008)
    watcher.socket.close()
    await expect.poll(() => Client.greet(address), { timeout: 30_000 }).toBeTruthy()
    await isUnharmed()
  })

  test('connections that never ask for anything', async () => {
    const { address, port, isUnharmed } = await party({ streamsPerAddress: 2 })
    const idle = connect(port, '127.0.0.1')
    await once(idle, 'connect')
    await expect(Client.open(address)).rejects.toThrow()
    idle.destroy()
    await expect.poll(() => Client.greet(address), { timeout: 30_000 }).toBeTruthy()
    await isUnharmed()
  })

  test('ten seconds to say hello', async () => {
    const { address, clock, isUnharmed } = await party()
    const offender = await Client.open(address)
    await clock.advance(LIMITS.helloMs)
    await offender.closed()
    expect(offender.inbox).toEqual([{ type: 'bye', reason: 'noHello' }])
    await isUnharmed()
  })

  test('a send queue that is never read', async () => {
    const { address, ann, logged, table, isUnharmed } = await party()
    const offender = await Client.join(address, 'Bob')
    offender.socket.pause()
    // Large updates, since the system's own buffers have to fill first.
    for (let sent = 0; sent < 1000 && !ann.view.seats[1].away; sent++) {
      table.setAddresses([String(sent).repeat(50_000)])
      await ann.until(() => ann.view.addresses[0] === String(sent).repeat(50_000))
    }
    expect(logged.filter((line) => line.includes('not reading'))).toHaveLength(1)
    offender.socket.terminate()
    await isUnharmed()
  })

  test('silence, while someone who answers pings stays', async () => {
    const { address, ann, clock, isUnharmed } = await party()
    const offender = await Client.join(address, 'Bob')
    offender.answersPings = false
    for (let beat = 1; beat <= 5; beat++) {
      expect(ann.view.seats[1]?.away).not.toBe(true)
      await clock.advance(PING_MS)
      await isUnharmed()
    }
    await offender.closed()
    await ann.until(() => ann.view.seats[1].away)
  })
})
