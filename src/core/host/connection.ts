import * as z from 'zod/mini'
import type { Clock } from '@core/base/clock'
import { firstFault, parseJson } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import { deviceIdOf } from '@core/party/guest-list'
import type { Party } from '@core/party/party'
import type { Connection } from '@core/party/presence'
import { RateLimiter } from '@core/party/rate-limiter'
import { requestSchema } from '@core/party/requests'
import type { Refusal, TableMessage } from '@core/party/shared/messages'
import type { TableView } from '@core/party/shared/view'
import { hasPlace } from '@core/party/state'
import { SILENCE_MS } from '@core/table/shared/timing'
import { shortened } from './shared/changes'
import type { HostChannel } from './shared/channel'
import {
  type Farewell,
  helloSchema,
  PING_MS,
  pongSchema,
  PROTOCOL_VERSION,
  requestIdSchema,
  type ServerMessage,
  UNDERSTOOD,
} from './shared/messages'

/** All far above what a party brings. Past one, only the offender is turned away. */
export const CONNECTION_LIMITS = {
  /** Messages that one connection may send at once, and then each second. */
  burst: 200,
  perSecond: 100,
  /** The same for all the connections from another device's address that have no place. */
  addressBurst: 600,
  addressPerSecond: 200,
  /** Less than the total, so that no one machine can keep out all other watchers. Neither holds back someone who has a place. */
  connectionsPerAddress: 256,
  connections: 512,
  helloMs: 10_000,
  /** Bytes waiting to be sent to one connection. */
  sendQueue: 1024 * 1024,
}
export type ConnectionLimits = typeof CONNECTION_LIMITS

export interface ConnectionPorts {
  party: Party
  clock: Clock
  limits: ConnectionLimits
  shared: SharedLimits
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
export interface SharedLimits {
  messages: RateLimiter
  hasRoomAt(address: string): boolean
}

const numberedRequestSchema = z.intersection(requestIdSchema, requestSchema)

/** A message for a roomful of watchers is encoded once, or once for each view that it is a change from. */
const encoded = new WeakMap<ServerMessage, Map<TableView | null, string>>()

/** One connection's life from hello to bye: its requests, its heartbeat and its limits. */
export class ChannelConnection implements Connection {
  readonly address: string
  readonly isLocal: boolean
  canHost = false
  wantsOverview = false
  isAdmitted = false
  heardAt: number
  private wantsChanges = false
  /** The latest view sent, to a client that wants changes. */
  private lastView: TableView | null = null
  private hasSpoken = false
  private readonly messages: RateLimiter
  private unansweredPings = 0
  private cancelWait: () => void

  constructor(
    private readonly channel: HostChannel,
    private readonly info: ConnectionInfo,
    private readonly ports: ConnectionPorts,
  ) {
    const { clock, limits } = ports
    this.address = info.address
    this.isLocal = info.isLocal
    this.messages = new RateLimiter(limits)
    this.heardAt = clock.now()
    this.cancelWait = clock.after(limits.helloMs, () => this.dismiss('noHello'))
  }

  send(told: TableMessage | ServerMessage): void {
    const message = told.type === 'welcome' ? { ...told, understands: UNDERSTOOD } : told
    this.ports.party.release(() => this.deliver(message))
  }

  close(): void {
    this.ports.party.release(() => this.channel.close())
  }

  /** The party may be halfway through telling everyone, so it hears of a parting here only once the channel has closed. */
  private deliver(message: ServerMessage): void {
    if (!this.channel.isOpen) return
    if (this.channel.backlog > this.ports.limits.sendQueue) {
      // A farewell would only join the queue. Whoever comes back gets the whole table afresh.
      this.ports.log('dropped: not reading its messages')
      return this.channel.cut()
    }
    const before = message.type === 'update' ? this.lastView : null
    const texts = encoded.get(message) ?? new Map<TableView | null, string>()
    const text =
      texts.get(before) ??
      JSON.stringify(before && message.type === 'update' ? shortened(before, message) : message)
    encoded.set(message, texts.set(before, text))
    if (this.wantsChanges && (message.type === 'welcome' || message.type === 'update'))
      this.lastView = message.table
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
    this.ports.party.disconnect(this)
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
    const isCountedByAddress = this.hasSpoken && !this.isLocal && !this.hasPlace()
    this.hasSpoken = true
    const limiters = isCountedByAddress ? [this.messages, this.ports.shared.messages] : [this.messages]
    return !limiters.every((limiter) => limiter.take(this.address, this.heardAt))
  }

  private hasPlace(): boolean {
    const { presence, state } = this.ports.party
    const client = presence.clientAt(this)
    return client !== undefined && hasPlace(state, client.device)
  }

  private handle(message: unknown, id: number | null): void {
    if (message === undefined) return this.answer(null, 'malformed', 'A message must be JSON text.')
    if (!this.isAdmitted) return this.greet(message, id)
    if (id === null && pongSchema.safeParse(message).success) return

    const request = numberedRequestSchema.safeParse(message)
    if (!request.success) return this.answer(id, 'malformed', inEnglish(firstFault(request.error)))
    const { party } = this.ports
    const { tables } = party.state
    this.answer(id, party.request(this, request.data))
    // A legal move is never counted.
    if (request.data.type === 'move' && party.state.tables !== tables)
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

    const { party } = this.ports
    // A connection is always kept for someone who has a place.
    const isExpected = !hello.data.secondTab && hasPlace(party.state, deviceIdOf(hello.data.token ?? ''))
    if (!isExpected && !this.ports.shared.hasRoomAt(this.address)) return this.dismiss('tooManyConnections')
    this.canHost = hello.data.canHost ?? false
    this.wantsOverview = hello.data.overview ?? false
    this.wantsChanges = hello.data.changes ?? false
    const denial = party.connect(this, hello.data)
    if (denial) return this.dismiss(denial.reason, { waitSeconds: denial.waitSeconds })
    this.isAdmitted = true
    this.cancelWait()
    this.keepAlive()
  }

  /** Counts pings and not time, so that a host that was itself held up does not drop everyone. */
  private keepAlive(): void {
    this.cancelWait = this.ports.clock.after(PING_MS, () => {
      if (this.unansweredPings * PING_MS >= SILENCE_MS) {
        this.ports.log('dropped: silent')
        return this.channel.cut()
      }
      this.unansweredPings++
      this.send({ type: 'ping' })
      this.keepAlive()
    })
  }

  private sendToBrowser(why: string): void {
    this.dismiss('protocolMismatch', { detail: `${why} Play in a browser at ${this.info.page}` })
  }

  private answer(id: number | null, refusal: Refusal | null, detail?: string): void {
    this.send({ type: 'answer', id, refusal, detail })
  }
}
