import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { describe, expect, test } from 'vitest'
import { APP_ORIGIN, PING_MS } from '@core/host/shared/messages'
import { labelOf, OPEN_PATH, SEND_PATH } from '@protocol/http-channel'
import { LIMITS } from '@main/lan/limits'
import { Client } from '../../support/client'
import { openHost } from '../../support/hosts'

const HTTP = { over: 'http' }
const NOTHING = { type: 'configure', settings: {} }
const HELLO = '{"type":"hello","protocol":1}'
const joinAs = (name) => JSON.stringify({ id: 1, type: 'join', name })

async function post(port, path, body, options) {
  const sent = request({ host: '127.0.0.1', port, path, method: 'POST', agent: false, ...options }).end(body)
  const [response] = await once(sent, 'response')
  return response.on('error', () => {})
}

/** A channel worked by hand, as docs/protocol.md tells it. */
async function openByHand(port) {
  const stream = await post(port, '/channel')
  let text = ''
  stream.setEncoding('utf8').on('data', (more) => (text += more))
  const events = () => [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => data)
  while (events().length === 0) await once(stream, 'data')
  const [key] = events()
  return {
    key,
    ended: new Promise((done) => stream.on('close', done)),
    heard: () =>
      events()
        .slice(1)
        .map((data) => JSON.parse(data)),
    async send(number, message, options) {
      const body = Buffer.concat([Buffer.from(`${key} ${number}\n`), Buffer.from(message)])
      return (await post(port, '/channel/send', body, options)).statusCode
    },
  }
}

async function playing(limits) {
  const host = await openHost({ limits })
  const ann = await Client.join(host.address, 'Ann', HTTP)
  return { ...host, ann, isUnharmed: async () => expect(await ann.ask(NOTHING)).toBeNull() }
}

describe('messages', () => {
  test('go in order, whole, however they are cut up', async () => {
    const { ann, party } = await playing()
    const ids = Array.from({ length: 50 }, (_, index) => 100 + index)
    for (const id of ids) ann.send({ id, ...NOTHING })
    const long = '🂡\n\u2028'.repeat(40_000)
    await ann.ask(NOTHING)
    party.setAddresses([long])
    await ann.until(() => ann.view.addresses[0]?.length > 1000)
    expect(ann.inbox.filter(({ id }) => id >= 100).map(({ id }) => id)).toEqual(ids)
    expect(ann.view.addresses).toEqual([long])
  })

  test('one that is posted twice counts once, and a gap closes the channel', async () => {
    const { port, party } = await openHost()
    const channel = await openByHand(port)
    const addBot = '{"id":2,"type":"addBot","level":"easy"}'
    const statuses = []
    for (const [number, message] of [
      [1, HELLO],
      [2, joinAs('Ann')],
      [3, addBot],
      [3, addBot],
      [5, addBot],
      [4, addBot],
    ])
      statuses.push(await channel.send(number, message))
    expect(statuses).toEqual([204, 204, 204, 204, 400, 410])
    await channel.ended
    expect(party.state.seats).toHaveLength(2)
  })

  test('need the channel’s own key, which is never logged', async () => {
    const { port, party, logged } = await openHost()
    const [channel, other] = [await openByHand(port), await openByHand(port)]
    expect(channel.key).toMatch(/^[\w-]{32}$/)
    expect(other.key).not.toBe(channel.key)
    await channel.send(1, HELLO)
    for (const [body, status] of [
      ['', 400],
      [joinAs('Eve'), 400],
      [labelOf('guess', 2) + joinAs('Eve'), 410],
    ])
      expect((await post(port, SEND_PATH, body)).statusCode).toBe(status)
    await channel.send(9, joinAs('Eve'))
    await channel.ended
    expect(party.state.seats).toEqual([])
    expect(logged.join()).toContain('out of order')
    for (const secret of [channel.key, channel.heard()[0].token]) expect(logged.join()).not.toContain(secret)
  })

  test('that were sent before closing are delivered', async () => {
    const { address, ann } = await playing()
    const bob = await Client.greet(address, null, HTTP)
    bob.send({ type: 'pong' })
    bob.socket.send(joinAs('Bob'))
    bob.socket.close()
    await ann.until(() => ann.view.seats[1]?.away)
  })
})

describe('farewells', () => {
  test('a seat moves between the kinds of channel, and the old one hears why even as it speaks', async () => {
    const { address, ann } = await playing()
    ann.socket.pause()
    const onSocket = await Client.greet(address, ann.token)
    ann.send({ type: 'pong' })
    await onSocket.ask(NOTHING)
    ann.socket.resume()
    await ann.closed()
    await Client.greet(address, ann.token, HTTP)
    await onSocket.closed()
    for (const old of [ann, onSocket]) expect(old.inbox.at(-1)).toEqual({ type: 'bye', reason: 'replaced' })
  })

  test('a host that closes says so, and waits for nobody', async () => {
    const { port, ann, close } = await playing()
    const silent = await openByHand(port)
    await close()
    await Promise.all([ann.closed(), silent.ended])
    expect(ann.inbox.at(-1)).toEqual({ type: 'bye', reason: 'closed' })
  })
})

describe('Origin and Host', () => {
  test('the app, the table’s own page and programs may open a channel', async () => {
    const { address, port } = await openHost()
    for (const origin of [undefined, APP_ORIGIN, `http://${address}`]) {
      const { statusCode, headers } = await post(port, OPEN_PATH, '', { headers: origin && { origin } })
      expect([statusCode, headers['access-control-allow-origin']]).toEqual([200, origin])
    }
  })

  test.each([
    { origin: 'null' },
    { origin: 'http://other.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'http://other.test', host: 'other.test' },
    { host: 'other.test' },
  ])('%j may neither open one nor use one', async (headers) => {
    const { port } = await openHost()
    const refused = await post(port, OPEN_PATH, '', { headers })
    expect([refused.statusCode, refused.headers['access-control-allow-origin']]).toEqual([403, undefined])
    expect(await (await openByHand(port)).send(1, HELLO, { headers })).toBe(403)
  })

  test('a GET, which any page can make with no origin, opens nothing', async () => {
    expect((await post((await openHost()).port, OPEN_PATH, '', { method: 'GET' })).statusCode).toBe(404)
  })
})

describe('a limit hurts the offender alone', () => {
  test.each([
    ['16 KiB in a message', ' '.repeat(16_385), 413],
    ['a message that is not text', Buffer.from([0xff]), 400],
  ])('%s', async (_, message, status) => {
    const { port, isUnharmed } = await playing()
    const offender = await openByHand(port)
    expect(await offender.send(1, HELLO.padEnd(16_384))).toBe(204)
    expect(await offender.send(2, message)).toBe(status)
    await offender.ended
    expect(offender.heard()).toMatchObject([{ type: 'welcome' }])
    await isUnharmed()
  })

  test('a body with no end is refused without waiting for one', async () => {
    const { port, isUnharmed } = await playing()
    const offender = await openByHand(port)
    const endless = request({ host: '127.0.0.1', port, path: SEND_PATH, method: 'POST', agent: false })
    endless.on('error', () => {}).write(labelOf(offender.key, 1) + ' '.repeat(20_000))
    expect((await once(endless, 'response'))[0].statusCode).toBe(413)
    await offender.ended
    await isUnharmed()
  })

  test('the rate of messages', async () => {
    const { address, isUnharmed } = await playing()
    const offender = await Client.greet(address, null, HTTP)
    for (let sent = 2; sent < LIMITS.burst; sent++) offender.send({ type: 'pong' })
    await offender.ask(NOTHING)
    offender.send({ type: 'pong' })
    await offender.closed()
    expect(offender.inbox.at(-1)).toMatchObject({ type: 'bye', reason: 'tooFast' })
    await isUnharmed()
  })

  test.each(['connections', 'connectionsPerAddress'])('%s, counted with the sockets', async (limit) => {
    const { address, isUnharmed } = await playing({ [limit]: 3 })
    const [, watcher] = [await Client.greet(address), await Client.greet(address, null, HTTP)]
    for (const over of ['http', 'ws']) {
      const offender = await Client.knock(address, null, { over })
      await offender.closed()
      expect(offender.inbox).toEqual([{ type: 'bye', reason: 'tooManyConnections' }])
    }
    watcher.socket.terminate()
    await expect.poll(() => Client.greet(address, null, HTTP), { timeout: 30_000 }).toBeTruthy()
    await isUnharmed()
  })

  test('channels asked for in a row on one connection keep no places', async () => {
    const { address, port, isUnharmed } = await playing({ connections: 2 })
    const offender = connect(port, '127.0.0.1').on('error', () => {})
    offender.resume().write(`POST ${OPEN_PATH} HTTP/1.1\r\nHost: ${address}\r\n\r\n`.repeat(20))
    await new Promise((done) => offender.on('close', done))
    await expect.poll(() => Client.greet(address), { timeout: 30_000 }).toBeTruthy()
    await isUnharmed()
  })

  test('ten seconds to say hello', async () => {
    const { address, clock, isUnharmed } = await playing()
    const offender = await Client.open(address, HTTP)
    await clock.advance(LIMITS.helloMs)
    await offender.closed()
    expect(offender.inbox).toEqual([{ type: 'bye', reason: 'noHello' }])
    await isUnharmed()
  })

  test('a send queue that is never read', async () => {
    const { address, ann, logged, party, isUnharmed } = await playing()
    const offender = await Client.join(address, 'Bob', HTTP)
    offender.socket.pause()
    // Large updates, since the system's own buffers have to fill first.
    for (let sent = 0; sent < 1000 && !ann.view.seats[1]?.away; sent++) {
      party.setAddresses([String(sent).repeat(50_000)])
      await ann.until(() => ann.view.addresses[0] === String(sent).repeat(50_000))
    }
    expect(logged.filter((line) => line.includes('not reading'))).toHaveLength(1)
    offender.socket.terminate()
    await isUnharmed()
  })

  test('silence, while someone who answers pings stays', async () => {
    const { address, ann, clock, isUnharmed } = await playing()
    const offender = await Client.join(address, 'Bob', HTTP)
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
