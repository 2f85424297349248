import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { PING_MS } from '@core/host/shared/messages'
import { presetRules } from '@core/rules/presets'
import { SILENCE_MS } from '@core/table/shared/timing'
import { TableSocket } from '@renderer/session/table-socket'
import { findPosition } from '../support/games'
import { openTable, stagedTable } from '../support/tables'

const match = findPosition(presetRules('classic'), 2, (game) => game.step > 4)
const table = openTable({ state: stagedTable(match) }).connect('token-0').view
const WELCOME = { type: 'welcome', token: 'given', understands: [], table, steps: [] }
const MOVE = { type: 'move', game: 1, step: 5, move: { type: 'draw' } }
const OFFLINE = { refusal: 'offline' }

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A socket on channels whose far end the test plays. */
function dial() {
  const channels = []
  const ports = {
    open(address, keyFor) {
      const channel = {
        address,
        sent: [],
        send: (text) => channel.sent.push(JSON.parse(text)),
        receive: (receiver) => Object.assign(channel, receiver),
        close: vi.fn(),
        /** The host proves its key. */
        seal: () => ((channel.key = keyFor('staged')), channel.onOpen()),
        say: (message) => channel.onMessage(JSON.stringify(message)),
      }
      channels.push(channel)
      return channel
    },
    address: vi.fn(() => '10.0.0.1:21010'),
    passFor: vi.fn(() => ({ token: null })),
    onUpdate: vi.fn(),
    onNews: vi.fn(),
    onHint: vi.fn(),
    onLink: vi.fn(),
  }
  const socket = new TableSocket(ports)
  return { socket, ports, channels, host: () => channels.at(-1), link: () => ports.onLink.mock.lastCall?.[0] }
}

function online() {
  const line = dial()
  line.host().seal()
  line.host().say(WELCOME)
  return line
}

/** How long it is until the next timer. */
function wait() {
  const from = Date.now()
  vi.advanceTimersToNextTimer()
  return Date.now() - from
}

describe('connecting', () => {
  test('says hello once the channel is sealed, and asks nothing until it is welcomed', async () => {
    const { socket, ports, host, link } = dial()
    expect(await socket.request(MOVE)).toEqual(OFFLINE)
    expect(host().sent).toEqual([])
    host().seal()
    expect(host().sent).toEqual([{ type: 'hello', protocol: 1, token: null, overview: true, changes: true }])
    host().say(WELCOME)
    expect(link()).toBe('online')
    expect(ports.onUpdate.mock.calls).toEqual([[WELCOME]])
  })

  test('each attempt uses the latest address and token', () => {
    const { ports, host } = online()
    ports.address.mockReturnValue('10.0.0.2:21011')
    ports.passFor.mockReturnValue({ token: 'given', key: 'kept' })
    host().onClose()
    wait()
    host().seal()
    expect(host()).toMatchObject({ address: '10.0.0.2:21011', key: 'kept', sent: [{ token: 'given' }] })
  })

  test('backs off to three seconds, and starts afresh after a welcome', () => {
    const { channels, host, link } = dial()
    const fail = () => (host().onClose(), wait())
    expect(Array.from({ length: 6 }, fail)).toEqual([250, 500, 1000, 2000, 3000, 3000])
    expect([channels.length, link()]).toEqual([7, 'connecting'])
    host().say(WELCOME)
    expect([fail(), link()]).toEqual([250, 'lost'])
  })

  test('never offers a refused code again, and keeps asking while the owner has yet to answer', () => {
    const attemptsAfter = (reason) => {
      const { channels, host } = dial()
      host().say({ type: 'bye', reason })
      vi.advanceTimersByTime(1000)
      return channels.length
    }
    expect(['needsCode', 'removed', 'needsApproval'].map(attemptsAfter)).toEqual([1, 1, 2])
  })

  test('gives up an attempt that gets no reply', () => {
    const { channels } = dial()
    expect([wait(), wait(), channels.length]).toEqual([SILENCE_MS, 250, 2])
    expect(channels[0].close).toHaveBeenCalled()
  })

  test('answers pings, and takes silence for a loss', () => {
    const { host, link } = online()
    vi.advanceTimersByTime(SILENCE_MS - 1)
    host().say({ type: 'ping' })
    expect(host().sent.at(-1)).toEqual({ type: 'pong' })
    expect([wait(), link()]).toEqual([SILENCE_MS, 'lost'])
  })

  test('does not listen to a channel that it has given up', () => {
    const { channels, host, link } = online()
    vi.advanceTimersByTime(SILENCE_MS + 250)
    host().say(WELCOME)
    channels[0].say({ type: 'bye', reason: 'replaced' })
    channels[0].onClose()
    expect(link()).toBe('online')
  })
})

describe('waking', () => {
  test('trusts only a channel that was heard from lately', () => {
    const { socket, channels, link } = online()
    vi.advanceTimersByTime(PING_MS)
    socket.wake()
    expect(channels).toHaveLength(1)
    // A locked phone's clock runs on while its timers stand still.
    vi.setSystemTime(Date.now() + PING_MS)
    socket.wake()
    expect([channels.length, link()]).toEqual([2, 'lost'])
    expect(channels[0].close).toHaveBeenCalled()
  })

  test('cuts the back-off short', () => {
    const { socket, channels, host } = online()
    host().onClose()
    socket.wake()
    vi.advanceTimersByTime(SILENCE_MS - 1)
    expect(channels).toHaveLength(2)
  })
})

describe('requests', () => {
  test('each gets its own answer', async () => {
    const { socket, host } = online()
    const asked = [socket.request({ type: 'start' }), socket.request(MOVE)]
    host().say({ type: 'answer', id: null, refusal: 'malformed' })
    host().say({ type: 'answer', id: 2, refusal: 'tooLate' })
    host().say({ type: 'answer', id: 1, refusal: null })
    expect(await Promise.all(asked)).toMatchObject([{ refusal: null }, { refusal: 'tooLate' }])
  })

  test.each([
    ['a closed channel', ({ host }) => (host().onClose(), wait())],
    ['silence', () => (wait(), wait())],
    ['waking', ({ socket }) => (vi.setSystemTime(Date.now() + 60_000), socket.wake())],
  ])('after %s, an unanswered move or join is sent again, and nothing else', async (_, interrupt) => {
    const line = online()
    const { socket, host } = line
    const join = { type: 'join', name: 'Ann' }
    const [move, addBot] = [MOVE, { type: 'addBot', level: 'easy' }, join, MOVE].map((request) =>
      socket.request(request),
    )
    host().say({ type: 'answer', id: 4, refusal: null })
    interrupt(line)
    host().seal()
    expect(host().sent).toMatchObject([{ type: 'hello' }])
    host().say(WELCOME)
    expect(host().sent.slice(1)).toEqual([
      { id: 1, ...MOVE },
      { id: 3, ...join },
    ])
    expect(await addBot).toEqual(OFFLINE)
    host().say({ type: 'answer', id: 1, refusal: null })
    expect(await move).toMatchObject({ refusal: null })
  })

  test('closing gives them all up, and leaves no timer', async () => {
    const { socket, host } = online()
    const move = socket.request(MOVE)
    socket.close()
    host().onClose()
    expect([await move, vi.getTimerCount()]).toEqual([OFFLINE, 0])
    expect(host().close).toHaveBeenCalled()
  })
})

describe('farewells', () => {
  test.each(['replaced', 'protocolMismatch'])('%s is final', async (reason) => {
    const { socket, channels, host, link } = online()
    const move = socket.request(MOVE)
    host().say({ type: 'bye', reason })
    host().onClose()
    vi.advanceTimersByTime(60_000)
    socket.wake()
    expect([link(), channels.length, await move]).toEqual([reason, 1, OFFLINE])
  })

  test.each([
    ['closed', 'closed'],
    ['tooFast', 'turnedAway'],
    ['bedtime', 'turnedAway'],
  ])('after %s it is %s, and tries again', (reason, shown) => {
    const { channels, host, link } = online()
    host().say({ type: 'bye', reason })
    expect([link(), wait(), channels.length]).toEqual([shown, 250, 2])
  })
})

describe('from a later host', () => {
  const update = (changes) => ({ type: 'update', table, steps: [], ...changes })
  const hint = (move) => ({ type: 'hint', game: 1, step: 5, advice: { move, winChance: 0.5 } })

  test.each(['{"type":"chat"}', '{"type":"constructor"}', '{', '[]', null])(
    '%s is skipped, and is a sign of life',
    (text) => {
      const { host, link } = online()
      vi.advanceTimersByTime(1000)
      host().onMessage(text)
      expect([link(), wait()]).toEqual(['online', SILENCE_MS])
    },
  )

  test.each(['welcome', 'update'])('an unknown event in %s is skipped, and its step kept', (type) => {
    const { ports, host } = online()
    const events = [{ type: 'reversed' }, { type: 'sang', seat: 0 }, { type: 'skipped', seat: 1 }]
    host().say({
      ...WELCOME,
      type,
      steps: [
        { step: 4, events: [events[1]] },
        { step: 5, events },
      ],
    })
    expect(ports.onUpdate.mock.lastCall[0].steps).toEqual([
      { step: 4, events: [] },
      { step: 5, events: [events[0], events[2]] },
    ])
  })

  test('an unknown kind of news is skipped', () => {
    const { ports, host } = online()
    host().say({
      type: 'news',
      items: [
        { id: 1, kind: 'birthday' },
        { id: 2, kind: 'unlocked' },
      ],
    })
    expect(ports.onNews.mock.calls).toEqual([[[{ id: 2, kind: 'unlocked' }]]])
  })

  test('a hint with an unknown move is no advice', () => {
    const { ports, host } = online()
    for (const type of ['draw', 'juggle']) host().say(hint({ type }))
    expect(ports.onHint.mock.calls).toEqual([[hint({ type: 'draw' })], [{ ...hint(), advice: null }]])
  })

  test('an unknown reason against a move is still a reason', () => {
    const { ports, host } = online()
    const later = structuredClone(table)
    later.game.own.offer.whyNot.hand = 'wrongSuit'
    host().say(update({ table: later }))
    expect(ports.onUpdate.mock.lastCall[0].table).toEqual(later)
  })

  test.each([
    ['message', update({ table: { ...table, seats: 3 } })],
    ['event', update({ steps: [{ step: 5, events: [{ type: 'skipped' }] }] })],
    ['kind of news', { type: 'news', items: [{ id: 1, kind: 'abandoned' }] }],
    ['move', hint({ type: 'play' })],
  ])('a known %s in another shape is a mismatch', (_, message) => {
    const { host, link } = online()
    host().say(message)
    expect([link(), vi.getTimerCount()]).toEqual(['protocolMismatch', 0])
  })
})

test.each([
  [false, ['hello']],
  [true, []],
])('hello waits while its own table is looked for elsewhere; found: %s', async (isFound, said) => {
  const { ports, host } = dial()
  ports.goesElsewhere = () => new Promise((resolve) => setTimeout(resolve, 100, isFound))
  host().seal()
  await vi.advanceTimersByTimeAsync(99)
  expect(host().sent).toEqual([])
  await vi.advanceTimersByTimeAsync(1)
  expect(host().sent.map(({ type }) => type)).toEqual(said)
})
