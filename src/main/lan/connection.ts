import { firstFault, parseJson } from '@core/base/faults'
import { inEnglish } from '@core/base/in-english'
import type { Peer, Visitor } from '@core/table/presence'
import type { Clock, Table } from '@core/table/table'
import type { Refusal } from '@core/table/terms/requests'
import type { Tidings } from '@core/table/terms/tidings'
import { SILENCE_MS } from '@core/table/terms/timing'
import type { HostChannel } from '@protocol/channel'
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
} from '@protocol/messages'
import type { Limits } from './limits'

export interface ConnectionPorts {
  table: Table
  clock: Clock
  limits: Limits
  /** All that the table says goes through this, which may keep it until the backup has caught up. */
  pass(deliver: () => void): void
  log(line: string): void
}

/** Who is at the far end of a channel. */
export interface Caller {
  /** Their IP address. */
  address: string
  /** The table's address for a browser, as they reached it. */
  page: string
}

/** A message for a roomful of watchers is encoded once. */
const encoded = new WeakMap<ServerMessage, string>()

/** One channel's dealings with the table: its hello, its requests, its heartbeat and its limits. */
export class Connection implements Peer {
  readonly address: string
  canHost = false
  heardAt: number
  private visitor: Visitor | null = null
  private allowance: number
  private unansweredPings = 0
  private cancelWait: () => void

  constructor(
    private readonly channel: HostChannel,
    private readonly caller: Caller,
    private readonly ports: ConnectionPorts,
  ) {
    const { clock, limits } = ports
    this.address = caller.address
    this.allowance = limits.burst
    this.heardAt = clock.now()
    this.cancelWait = clock.after(limits.helloMs, () => this.dismiss('noHello'))
  }

  send(told: Tidings | ServerMessage): void {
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

  dismiss(reason: Farewell, detail?: string): void {
    this.turnAway(reason, detail)
    this.depart()
  }

  depart(): void {
    this.cancelWait()
    if (this.visitor) this.ports.table.disconnect(this.visitor)
  }

  receive(text: string | null): void {
    if (!this.channel.isOpen) return
    const { clock, limits, log } = this.ports
    const earned = ((clock.now() - this.heardAt) * limits.perSecond) / 1000
    this.allowance = Math.min(limits.burst, this.allowance + earned) - 1
    this.heardAt = clock.now()
    this.unansweredPings = 0
    if (this.allowance < 0) return this.dismiss('tooFast', `At most ${limits.perSecond} messages a second.`)

    const message = parseJson(text ?? '')
    const id = requestIdSchema.safeParse(message).data?.id ?? null
    try {
      this.handle(message, id)
    } catch (thrown) {
      log(`fault: ${thrown instanceof Error ? thrown.stack : String(thrown)}`)
      this.answer(id, 'hostFault')
    }
  }

  private handle(message: unknown, id: number | null): void {
    if (message === undefined) return this.answer(null, 'malformed', 'A message must be JSON text.')
    if (!this.visitor) return this.greet(message, id)
    if (id === null && pongSchema.safeParse(message).success) return

    const request = numberedRequestSchema.safeParse(message)
    if (!request.success) return this.answer(id, 'malformed', inEnglish(firstFault(request.error)))
    this.answer(id, this.ports.table.request(this.visitor, request.data))
  }

  private greet(message: unknown, id: number | null): void {
    // Another version's hello may differ in everything but these two fields.
    const protocol = helloSchema.pick({ type: true, protocol: true }).safeParse(message).data?.protocol
    if (protocol !== undefined && protocol !== PROTOCOL_VERSION) {
      return this.dismiss(
        'protocolMismatch',
        this.toBrowser(`This table speaks protocol ${PROTOCOL_VERSION}.`),
      )
    }
    const hello = helloSchema.safeParse(message)
    if (!hello.success) return this.answer(id, 'helloFirst', inEnglish(firstFault(hello.error)))
    this.canHost = hello.data.canHost ?? false
    this.cancelWait()
    this.visitor = this.ports.table.connect(this, hello.data.token ?? null)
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

  private turnAway(reason: Farewell, detail?: string): void {
    this.ports.log(`turned away: ${reason}`)
    this.deliver({ type: 'bye', reason, detail })
    this.channel.close(reason)
  }

  private toBrowser(why: string): string {
    return `${why} Play in a browser at ${this.caller.page}`
  }

  private answer(id: number | null, refusal: Refusal | null, detail?: string): void {
    this.send({ type: 'answer', id, refusal, detail })
  }
}
