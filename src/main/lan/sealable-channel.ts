import { parseJson } from '@core/base/faults'
import { must } from '@core/base/result'
import type { HostChannel, Receiver } from '@core/host/shared/channel'
import type { Farewell, ServerMessage } from '@core/host/shared/messages'
import type { PartyState } from '@core/party/state'
import { Handshake } from '@protocol/noise'
import { clientSealingSchema, prologueFor, Seal, type SealingMessage } from '@protocol/sealing'
import { keyPairOf, newKeyPair } from './keys'

/** The host's end of a channel that its client may seal. One that begins with anything else stays plain. */
export class SealableChannel implements HostChannel {
  private seal: Seal | null = null
  private stage: 'new' | 'keyGiven' | 'plain' = 'new'

  constructor(
    private readonly channel: HostChannel,
    private readonly state: () => Pick<PartyState, 'id' | 'guestList'>,
  ) {}

  get isSealed(): boolean {
    return this.seal !== null
  }

  get isOpen(): boolean {
    return this.channel.isOpen
  }

  get backlog(): number {
    return this.channel.backlog
  }

  send(text: string): void {
    this.channel.send(this.seal?.encrypt(text) ?? text)
  }

  receive(receiver: Receiver): void {
    this.channel.receive({
      onMessage: (text) => this.isOpen && this.hear(text, receiver),
      onClose: () => receiver.onClose(),
    })
  }

  close(fault?: Farewell): void {
    this.channel.close(fault)
  }

  cut(): void {
    this.channel.cut()
  }

  private hear(text: string | null, receiver: Receiver): void {
    if (this.seal) {
      const opened = this.seal.decrypt(text)
      return opened === null ? this.cut() : receiver.onMessage(opened)
    }
    const message = this.stage === 'plain' ? null : clientSealingSchema.safeParse(parseJson(text ?? '')).data
    if (message?.type === 'seal') return this.shakeHands(message)
    if (message && this.stage === 'new') return this.giveKey()
    this.stage = 'plain'
    receiver.onMessage(text)
  }

  private giveKey(): void {
    const { id, guestList } = this.state()
    this.stage = 'keyGiven'
    this.say({ type: 'key', table: id, key: must(guestList.keys[0]).publicKey })
  }

  private shakeHands({ key, handshake: first }: Extract<SealingMessage, { type: 'seal' }>): void {
    const { id, guestList } = this.state()
    try {
      const own = keyPairOf(must(guestList.keys.find(({ publicKey }) => publicKey === key)))
      const handshake = new Handshake(own, newKeyPair(), prologueFor(id))
      handshake.read(Buffer.from(first, 'base64url'))
      this.say({ type: 'sealed', handshake: Buffer.from(handshake.write()).toString('base64url') })
      this.seal = new Seal(handshake.split())
    } catch {
      this.say({ type: 'bye', reason: 'unknownKey' })
      this.close('unknownKey')
    }
  }

  private say(message: SealingMessage | ServerMessage): void {
    this.channel.send(JSON.stringify(message))
  }
}
