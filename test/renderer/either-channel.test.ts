import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { eitherChannel, openHttpChannel, openWebSocket, PATIENCE_MS } from '@renderer/session/channels'

/** A kind of channel whose far end the test plays. */
function kind() {
  const open = vi.fn(() => {
    const channel = { sent: [], close: vi.fn() }
    channel.send = (text) => channel.sent.push(text)
    channel.receive = (receiver) => Object.assign(channel, receiver)
    return (open.latest = channel)
  })
  return open
}

function dial(open, address = '127.0.0.1:21010') {
  const heard = []
  const channel = open(address)
  channel.receive({ onMessage: (text) => heard.push(text), onClose: () => heard.push('closed') })
  channel.send('hello')
  return { channel, heard }
}

describe('choosing', () => {
  let socket, http, open
  beforeEach(() => {
    vi.useFakeTimers()
    ;[socket, http] = [kind(), kind()]
    open = eitherChannel(socket, http)
  })
  afterEach(() => void vi.useRealTimers())

  const missing = () => {
    throw new ReferenceError('not defined')
  }

  test('a socket that answers is all that is tried, even when it is lost later', () => {
    const { heard } = dial(open)
    socket.latest.onOpen()
    socket.latest.onMessage('welcome')
    vi.runAllTimers()
    socket.latest.onClose()
    expect([socket.latest.sent, heard, http.latest]).toEqual([['hello'], ['welcome', 'closed'], undefined])
  })

  test.each([
    ['is missing', () => vi.advanceTimersByTime(0), missing],
    ['is refused', () => socket.latest.onClose()],
    ['never opens', () => vi.advanceTimersByTime(PATIENCE_MS)],
    ['opens and says nothing', () => (socket.latest.onOpen(), vi.advanceTimersByTime(PATIENCE_MS))],
  ])('HTTP takes over from a socket that %s', (_, fail, opening) => {
    if (opening) socket.mockImplementation(opening)
    const { channel, heard } = dial(open)
    fail()
    expect(http.latest.sent).toEqual([])
    http.latest.onOpen()
    socket.latest?.onMessage('late')
    socket.latest?.onClose()
    http.latest.onMessage('welcome')
    channel.send('move')
    http.latest.onClose()
    expect([http.latest.sent, heard]).toEqual([
      ['hello', 'move'],
      ['welcome', 'closed'],
    ])
  })

  test('a slow socket that answers first is kept, and HTTP says no hello', () => {
    const { heard } = dial(open)
    vi.advanceTimersByTime(PATIENCE_MS)
    socket.latest.onMessage('welcome')
    http.latest.onOpen()
    http.latest.onClose()
    expect([http.latest.sent, heard]).toEqual([[], ['welcome']])
    expect(http.latest.close).toHaveBeenCalled()
  })

  test('a socket that hung is closed and not waited for again, unless HTTP fails', () => {
    dial(open)
    vi.advanceTimersByTime(PATIENCE_MS)
    http.latest.onOpen()
    expect(socket.latest.close).toHaveBeenCalled()
    dial(open)
    expect([socket.mock.calls.length, http.latest.sent]).toEqual([1, ['hello']])
    http.latest.onClose()
    socket.latest.onOpen()
    expect([socket.mock.calls.length, socket.latest.sent]).toEqual([2, ['hello']])
  })

  test('a host that is down closes the channel once, and the socket is still first', () => {
    const { heard } = dial(open)
    socket.latest.onClose()
    expect(heard).toEqual([])
    http.latest.onClose()
    vi.runAllTimers()
    expect(heard).toEqual(['closed'])
    dial(open)
    expect([socket.mock.calls.length, http.mock.calls.length]).toEqual([2, 1])
  })

  test('closing stops both, and begins nothing', () => {
    const early = dial(open)
    early.channel.close()
    socket.latest.onClose()
    vi.runAllTimers()
    expect([early.heard, http.latest]).toEqual([['closed'], undefined])

    const late = dial(open)
    vi.advanceTimersByTime(PATIENCE_MS)
    late.channel.close()
    http.latest.onOpen()
    for (const { latest } of [socket, http]) {
      expect(latest.close).toHaveBeenCalled()
      latest.onClose()
    }
    expect([late.heard, http.latest.sent]).toEqual([['closed'], []])
  })
})

test('where every POST is refused, a slow socket is waited for', async () => {
  vi.stubGlobal('WebSocket', WebSocket)
  onTestFinished(() => vi.unstubAllGlobals())
  const server = createServer((_, response) => response.writeHead(405).end('Only GET is served.\n'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const upgrading = once(server, 'upgrade')
  const { channel, heard } = dial(
    eitherChannel(openWebSocket, (address) => {
      const http = openHttpChannel(address)
      const receive = (receiver) =>
        http.receive({ ...receiver, onClose: () => (receiver.onClose(), server.emit('givenUp')) })
      return { ...http, receive }
    }),
    `127.0.0.1:${server.address().port}`,
  )
  await once(server, 'givenUp')
  new WebSocketServer({ noServer: true }).handleUpgrade(...(await upgrading), (socket) =>
    socket.on('message', (data) => socket.send(`${data} yourself`)),
  )
  await expect.poll(() => heard, { timeout: 30_000 }).toEqual(['hello yourself'])
  channel.close()
})
