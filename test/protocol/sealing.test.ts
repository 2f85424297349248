import { describe, expect, test } from 'vitest'
import { CipherState, MOST_MESSAGE_BYTES } from '@protocol/noise'
import { Seal, sealedChannel } from '@protocol/sealing'
import { newKeyPair } from '@renderer/session/channels'
import { KEY } from '../support/tables'

function ends() {
  const end = () =>
    new Seal({ sending: new CipherState(new Uint8Array(32)), receiving: new CipherState(new Uint8Array(32)) })
  return [end(), end()]
}

describe('a sealed message', () => {
  test.each([1, 256, 65_519, 65_520, 200_000, 65_519 * 256])('of %i bytes arrives whole', (length) => {
    const [sender, receiver] = ends()
    const text = 'x'.repeat(length)
    expect([
      receiver.decrypt(sender.encrypt(text)) === text,
      receiver.decrypt(sender.encrypt('"Åse 🂡"')),
    ]).toEqual([true, '"Åse 🂡"'])
  })

  test('is as long with one playable card as with four', () => {
    const [sender] = ends()
    const lengths = [['2H'], ['2H', '5S', '9C', 'KD']].map(
      (play) => sender.encrypt(JSON.stringify({ play })).length,
    )
    expect(lengths[0]).toBe(lengths[1])
  })

  test.each([
    ['altered', ([first]) => [`${first[0] === 'A' ? 'B' : 'A'}${first.slice(1)}`]],
    ['repeated', ([first]) => [first, first]],
    ['out of turn', ([, second]) => [second]],
    [
      'cut short between two pieces',
      ([first]) => [Buffer.from(first, 'base64').subarray(0, MOST_MESSAGE_BYTES).toString('base64')],
    ],
    ['plain', () => ['{"type":"ping"}']],
  ])('is refused if it is %s', (_, meddle) => {
    const [sender, receiver] = ends()
    const frames = meddle([sender.encrypt('x'.repeat(70_000)), sender.encrypt('y')])
    expect(frames.map((frame) => receiver.decrypt(frame)).at(-1)).toBeNull()
  })
})

describe('before a host has proved its key', () => {
  const KEY_MESSAGE = { type: 'key', table: 'staged', key: KEY.publicKey }

  test.each([
    ['protocolMismatch', [{ type: 'answer', id: null, refusal: 'helloFirst' }]],
    ['protocolMismatch', [{ type: 'welcome', token: 'plain' }]],
    ['unknownKey', [KEY_MESSAGE, { type: 'bye', reason: 'moved', detail: '10.6.6.6:1' }]],
    ['unknownKey', [KEY_MESSAGE, { type: 'sealed', handshake: Buffer.alloc(48, 9).toString('base64url') }]],
    ['tooManyConnections', [{ type: 'bye', reason: 'tooManyConnections' }]],
  ])('a client says nothing of its own, and hears only %s for %j', (reason, lies) => {
    const [sent, heard] = [[], []]
    let host
    const plain = { send: (text) => sent.push(text), receive: (receiver) => (host = receiver), close() {} }
    const channel = sealedChannel(plain, { newKeyPair, keyFor: () => KEY.publicKey })
    channel.receive({ onOpen: () => heard.push('open'), onMessage: (text) => heard.push(JSON.parse(text)) })
    for (const lie of [...lies, { type: 'ping' }]) {
      channel.send('the token')
      host.onMessage(JSON.stringify(lie))
    }
    expect([heard, sent.map((text) => JSON.parse(text).type)]).toEqual([
      [{ type: 'bye', reason }],
      ['askKey', 'seal'].slice(0, lies.length),
    ])
  })
})
