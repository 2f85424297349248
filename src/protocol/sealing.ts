// A sealed channel is any channel with Noise on top: four plain messages, and then only ciphertext.
import { fromBase64, fromBase64url, toBase64, toBase64url } from '@exodus/bytes/base64.js'
import { concatBytes } from '@noble/hashes/utils.js'
import * as z from 'zod/mini'
import { parseJson } from '@core/base/faults'
import type { Channel, Receiver } from '@core/host/shared/channel'
import type { Farewell, ServerMessage } from '@core/host/shared/messages'
import { type Ciphers, Handshake, type KeyPair, MOST_MESSAGE_BYTES, TAG_BYTES } from './noise'

/** A message is filled up to a multiple of this with spaces, so that its length does not count a hand's playable cards. */
const PADDED_TO = 256
const PIECE_BYTES = MOST_MESSAGE_BYTES - TAG_BYTES

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]

export const clientSealingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('askKey') }),
  z.object({ type: z.literal('seal'), key: z.string(), handshake: z.string() }),
])
export const hostSealingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('key'), table: z.string(), key: z.string() }),
  z.object({ type: z.literal('sealed'), handshake: z.string() }),
])
export type SealingMessage = z.infer<typeof clientSealingSchema | typeof hostSealingSchema>

/** With the table's id in it, a handshake that was meant for one table fails at any other. */
export const prologueFor = (table: string): Uint8Array => encoder.encode(`tens-and-twos ${table}`)

/** Turns JSON text into ciphertext and back, once the handshake is over. */
export class Seal {
  constructor(private readonly ciphers: Ciphers) {}

  /** A long text takes several Noise messages. The last is always short of full, which shows that none is missing. */
  encrypt(text: string): string {
    const bytes = encoder.encode(text)
    const padded = new Uint8Array(Math.ceil(bytes.length / PADDED_TO) * PADDED_TO).fill(0x20, bytes.length)
    padded.set(bytes)
    return toBase64(inPieces(padded, PIECE_BYTES, (piece) => this.ciphers.sending.encrypt(piece)))
  }

  /** Null for anything but the other side's next message. The channel is then of no more use. */
  decrypt(frame: string | null): string | null {
    try {
      const bytes = fromBase64(frame ?? '')
      const plain = inPieces(bytes, MOST_MESSAGE_BYTES, (piece) => this.ciphers.receiving.decrypt(piece))
      return decoder.decode(plain).trimEnd()
    } catch {
      return null
    }
  }
}

function inPieces(bytes: Uint8Array, size: number, convert: (piece: Uint8Array) => Uint8Array): Uint8Array {
  if (bytes.length < size) return convert(bytes)
  const pieces: Uint8Array[] = []
  for (let from = 0; from <= bytes.length; from += size)
    pieces.push(convert(bytes.subarray(from, from + size)))
  return concatBytes(...pieces)
}

export interface SealingPorts {
  newKeyPair(): KeyPair
  /** The public key that the table of this id must prove. With none, it is met for the first time and is believed. */
  keyFor(table: string): string | undefined
}

const byeSchema = z.object({ type: z.literal('bye'), reason: z.string() })

/**
 * The client's end. It opens once the host has proved its key, and until then it sends nothing that it is given. Nor is
 * anything believed until then: whatever goes wrong comes out as a `bye` of this end's own wording.
 */
export function sealedChannel(channel: Channel, ports: SealingPorts): Channel {
  let handshake: Handshake | null = null
  let seal: Seal | null = null
  let hasFailed = false
  const say = (message: SealingMessage): void => channel.send(JSON.stringify(message))

  function shakeHands(text: string | null): Farewell | null {
    const sent = parseJson(text ?? '')
    const message = hostSealingSchema.safeParse(sent).data
    if (message?.type === 'key' && !handshake) {
      const key = ports.keyFor(message.table) ?? message.key
      handshake = new Handshake(fromBase64url(key), ports.newKeyPair(), prologueFor(message.table))
      say({ type: 'seal', key, handshake: toBase64url(handshake.write()) })
    } else if (message?.type === 'sealed' && handshake) {
      handshake.read(fromBase64url(message.handshake))
      seal = new Seal(handshake.split())
    } else {
      const reason = byeSchema.safeParse(sent).data?.reason
      if (reason === 'tooManyConnections' || reason === 'noHello') return reason
      return handshake ? 'unknownKey' : 'protocolMismatch'
    }
    return null
  }

  function hear(text: string | null, receiver: Receiver): void {
    if (seal) {
      const opened = seal.decrypt(text)
      return opened === null ? giveUp() : receiver.onMessage(opened)
    }
    let reason: Farewell | null
    try {
      reason = shakeHands(text)
    } catch {
      reason = 'unknownKey'
    }
    if (!reason) return seal ? receiver.onOpen?.() : undefined
    receiver.onMessage(JSON.stringify({ type: 'bye', reason } satisfies ServerMessage))
    giveUp()
  }

  function giveUp(): void {
    hasFailed = true
    channel.close()
  }

  return {
    send: (text) => void (seal && channel.send(seal.encrypt(text))),
    receive(receiver) {
      channel.receive({
        onMessage: (text) => void (hasFailed || hear(text, receiver)),
        onClose: () => receiver.onClose(),
      })
      say({ type: 'askKey' })
    },
    close: () => channel.close(),
  }
}
