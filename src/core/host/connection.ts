import * as z from 'zod/mini'
import { firstFault, parseJson } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import type { Clock, Party } from '@core/party/party'
import type { Connection } from '@core/party/presence'
import { Ration } from '@core/party/ration'
import type { TableMessage } from '@core/party/shared/messages'
import type { Refusal } from '@core/party/shared/requests'
import { SILENCE_MS } from '@core/table/shared/timeouts'
import type { Limits } from '@main/lan/limits'
import type { SealableChannel } from '@main/lan/sealable-channel'
import {
  type Farewell,
  helloSchema,
  numberedRequestSchema,
  PING_MS,
  pongSchema,
  PROTOCOL_VERSION,
  requestIdSchema,
  type ServerMessage,
  UNDERSTOOD,
} from './shared/messages'

export interface ConnectionPorts {
  table: Party
  clock: Clock
  limits: Limits
  /** All that the table says goes through this, which may keep it until the backup has caught up. */
  pass(deliver: () => void): void
  log(line: string): void
}

/** Who is at the far end of a channel. */
export interface ConnectionInfo {
  /** Their IP address. */
  address: string
  isLocal: boolean
  /** It is a page or an app, and no script. */
  hasOrigin: boolean
  /** The table's address for a browser, as they reached it. */
  page: string
}

/** The limits that a connection shares with the others. */
export interface Crowd {
  messages: Ration
  hasRoomAt(address: string): boolean
}

/** A message for a roomful of watchers is encoded once. */
const encoded = new WeakMap<ServerMessage, string>()

/** One channel's dealings with the table: its hello, its requests, its heartbeat and its limits. */
export class ChannelConnection implements Connection {
  readonly address: string
  readonly isLocal: boolean
  canHost = false
  isAdmitted = false
  heardAt: number
  private hasSpoken = false
  private readonly messages: Ration
  private unansweredPings = 0
  private cancelWait: () => void

  constructor(
    private readonly channel: SealableChannel,
    private readonly info: ConnectionInfo,
    private readonly crowd: Crowd,
    private readonly ports: ConnectionPorts,
  ) {
    const { clock, limits } = ports
    this.address = info.address
    this.isLocal = info.isLocal
    this.messages = new Ration(limits)
    this.heardAt = clock.now()
    this.cancelWait = clock.after(limits.helloMs, () => this.dismiss('noHello'))
  }

  send(told: TableMessage | ServerMessage): void {
    const message = told.type === 'welcome' ? { ...told, understands: UNDERSTOOD } : told
    this.ports.pass(() => this.deliver(message))
  }

  close(): void {
    this.ports.pass(() => this.channel.close())
  }

  /** The table may be halfway through telling everyone, so it hears of a parting here only once the channel has closed. */
  private deliver(message: ServerMessage): void {
    if (!this.channel.isOpen) return
    if (this.channel.backlog > this.ports.limits.sendQueue) {
      // A farewell would only join the queue. Whoever comes back gets the whole table afresh.
      this.ports.log('dropped: not reading its messages')
      return this.channel.cut()
    }
    const text = encoded.get(message) ?? JSON.stringify(message)
    encoded.set(message, text)
    this.channel.send(text)
  }

  dismiss(reason: Farewell, more: { detail?: string; waitSeconds?: number } = {}): void {
    this.ports.log(`turned away: ${reason}`)
    this.deliver({ type: 'bye', reason, ...more })
    this.channel.close(reason)
    this.depart()
  }

  depart(): void {
    this.cancelWait()
    this.ports.table.disconnect(this)
  }

  receive(text: string | null): void {
    if (!this.channel.isOpen) return
    const { clock, limits, log } = this.ports
    this.heardAt = clock.now()
    this.unansweredPings = 0
    if (this.isTooFast())
      return this.dismiss('tooFast', { detail: `At most ${limits.perSecond} messages a second.` })

    const message = parseJson(text ?? '')
    const id = requestIdSchema.safeParse(message).data?.id ?? null
    try {
      this.handle(message, id)
    } catch (thrown) {
      log(`fault: ${thrown instanceof Error ? thrown.stack : String(thrown)}`)
      this.answer(id, 'hostFault')
    }
  }

  /** A neighbour at the same address cannot use up a player's messages, nor the hello that shows them to be one. */
  private isTooFast(): boolean {
    const isCountedByAddress = this.hasSpoken && !this.isLocal && !this.ports.table.givesPlaceTo(this)
    this.hasSpoken = true
    const rations = isCountedByAddress ? [this.messages, this.crowd.messages] : [this.messages]
    return !rations.every((ration) => ration.take(this.address, this.heardAt))
  }

  private handle(message: unknown, id: number | null): void {
    if (message === undefined) return this.answer(null, 'malformed', 'A message must be JSON text.')
    if (!this.isAdmitted) return this.greet(message, id)
    if (id === null && pongSchema.safeParse(message).success) return

    const request = numberedRequestSchema.safeParse(message)
    if (!request.success) return this.answer(id, 'malformed', inEnglish(firstFault(request.error)))
    const { table } = this.ports
    const { match } = table.state
    this.answer(id, table.request(this, request.data))
    if (request.data.type === 'move' && table.state.match !== match)
      this.messages.giveBack(this.address, this.heardAt)
  }

  private greet(message: unknown, id: number | null): void {
    // Another version's hello may differ in everything but these two fields.
    const protocol = z.pick(helloSchema, { type: true, protocol: true }).safeParse(message).data?.protocol
    if (protocol !== undefined && protocol !== PROTOCOL_VERSION)
      return this.sendToBrowser(`This table speaks protocol ${PROTOCOL_VERSION}.`)
    const hello = helloSchema.safeParse(message)
    if (!hello.success) return this.answer(id, 'helloFirst', inEnglish(firstFault(hello.error)))
    // Nobody chose to have a page's cards cross the network as plain text.
    if (this.info.hasOrigin && !this.isLocal && !this.channel.isSealed)
      return this.sendToBrowser('This table needs a sealed channel.')

    const { table } = this.ports
    if (!table.keepsPlaceFor(hello.data) && !this.crowd.hasRoomAt(this.address))
      return this.dismiss('tooManyConnections')
    this.canHost = hello.data.canHost ?? false
    const denial = table.connect(this, hello.data)
    if (denial) return this.dismiss(denial.reason, { waitSeconds: denial.waitSeconds })
    this.isAdmitted = true
    this.cancelWait()
    this.beat()
  }

  /** Counts pings and not time, so that a host that was itself held up does not drop everyone. */
  private beat(): void {
    this.cancelWait = this.ports.clock.after(PING_MS, () => {
      if (this.unansweredPings * PING_MS >= SILENCE_MS) {
        this.ports.log('dropped: silent')
        return this.channel.cut()
      }
      this.unansweredPings++
      this.send({ type: 'ping' })
      this.beat()
    })
  }

  private sendToBrowser(why: string): void {
    this.dismiss('protocolMismatch', { detail: `${why} Play in a browser at ${this.info.page}` })
  }

  private answer(id: number | null, refusal: Refusal | null, detail?: string): void {
    this.send({ type: 'answer', id, refusal, detail })
  }
}
