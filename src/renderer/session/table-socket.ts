import type { Channel } from '@core/host/shared/channel'
import { type ClientMessage, PING_MS, PROTOCOL_VERSION, type ServerMessage } from '@core/host/shared/messages'
import type { Request } from '@core/party/requests'
import type { Credentials } from '@core/party/shared/entry'
import type { NetworkReport } from '@core/party/shared/network'
import type { News } from '@core/party/shared/news'
import type { BookPage, BookSummary } from '@core/party/shared/regulars'
import type { TableSummary, TableView } from '@core/party/shared/view'
import { SILENCE_MS } from '@core/table/shared/timing'
import { readFromHost } from '@protocol/reading'

/** After these it does not try again by itself. Above all, a code that was refused is never sent twice. */
const FINAL_STATUSES = ['replaced', 'protocolMismatch', 'needsCode', 'removed'] as const
const TEMPORARY_STATUSES = ['closed', 'moved', 'needsApproval', 'unknownKey'] as const

export type ConnectionStatus =
  | 'connecting'
  | 'online'
  | 'lost'
  | 'turnedAway'
  | (typeof FINAL_STATUSES)[number]
  | (typeof TEMPORARY_STATUSES)[number]
export const isFinal = (status: ConnectionStatus): boolean => FINAL_STATUSES.some((final) => final === status)

/** What to offer a host, and the public key that it has to prove first, if one is known. */
export interface KeyedCredentials extends Credentials {
  key?: string
}

export type Update = Extract<ServerMessage, { type: 'welcome' | 'update' }>
export type Hint = Extract<ServerMessage, { type: 'hint' }>
export type Reacted = Extract<ServerMessage, { type: 'reaction' }>
export type Answer = Omit<Extract<ServerMessage, { type: 'answer' }>, 'type' | 'id'>

export interface SocketPorts {
  /** Begins a sealed channel, which asks for the key once it knows which table is there. */
  open(address: string, keyFor: (table: string) => string | undefined): Channel
  /** Asked at every attempt, since a host's address can change. */
  address(): string
  passFor(table: string): KeyedCredentials
  /** Given a promise, the table that has been reached is greeted only if that gives false. */
  goesElsewhere?(table: string): Promise<boolean> | null
  canHost?: boolean
  onUpdate(update: Update): void
  onTables?(tables: TableSummary[]): void
  onNews?(items: News[]): void
  onRegulars?(summary: BookSummary): void
  onBook?(page: BookPage | null): void
  onNetwork?(report: NetworkReport): void
  onHint?(hint: Hint): void
  onReaction?(reacted: Reacted): void
  /** `waitSeconds` is how long the host will take no code from here. */
  onLink?(status: ConnectionStatus, waitSeconds?: number): void
  onMoved?(address: string): void
}

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 3000
const OFFLINE: Answer = { refusal: 'offline' }
/** The host applies these once however often they come, so they are sent again after an outage. */
const REPEATABLE: Request['type'][] = ['move', 'join']

/** A connection to a table that mends itself, and never gives up unless the host has turned it away for good. */
export class TableSocket {
  private channel: Channel | null = null
  private status: ConnectionStatus = 'connecting'
  private timer: ReturnType<typeof setTimeout> | undefined
  private retryMs = FIRST_RETRY_MS
  private latestView: TableView | null = null
  private heardAt = 0
  private lastId = 0
  private readonly unanswered = new Map<number, { request: Request; resolve(answer: Answer): void }>()

  constructor(private readonly ports: SocketPorts) {
    this.connect()
  }

  request(request: Request): Promise<Answer> {
    if (this.status !== 'online') return Promise.resolve(OFFLINE)
    const id = ++this.lastId
    this.send({ id, ...request })
    return new Promise((resolve) => this.unanswered.set(id, { request, resolve }))
  }

  /** After a phone has been locked its channel looks open, but only a recent message proves it. */
  wake(): void {
    if (isFinal(this.status) || (this.status === 'online' && Date.now() - this.heardAt < PING_MS * 1.5))
      return
    if (this.status === 'online') this.drop()
    this.connect()
  }

  close(): void {
    this.hangUp()
    this.giveUpOn(() => true)
  }

  private connect(): void {
    this.hangUp()
    let credentials: KeyedCredentials = {}
    let detour: Promise<boolean> | null | undefined
    const keyFor = (table: string): string | undefined => {
      detour = this.ports.goesElsewhere?.(table)
      return (credentials = this.ports.passFor(table)).key
    }
    const greet = (isCalledOff = false): unknown =>
      !isCalledOff && channel === this.channel && this.sayHello(credentials)
    const channel = (this.channel = this.ports.open(this.ports.address(), keyFor))
    // A channel that has been hung up may still have something to say.
    channel.receive({
      onOpen: () => detour?.then(greet) ?? greet(),
      onMessage: (text) => channel === this.channel && this.receive(text),
      onClose: () => channel === this.channel && this.drop(),
    })
    this.timer = setTimeout(() => this.drop(), SILENCE_MS)
  }

  private sayHello({ token, code, secondTab }: KeyedCredentials): void {
    this.send({
      type: 'hello',
      protocol: PROTOCOL_VERSION,
      token,
      code,
      secondTab,
      canHost: this.ports.canHost,
      overview: true,
      changes: true,
    })
  }

  private hangUp(): void {
    clearTimeout(this.timer)
    this.channel?.close()
    this.channel = null
  }

  private drop(
    status: ConnectionStatus = this.status === 'online' ? 'lost' : this.status,
    waitSeconds?: number,
  ): void {
    this.hangUp()
    this.setStatus(status, waitSeconds)
    this.giveUpOn((request) => isFinal(this.status) || !REPEATABLE.includes(request.type))
    if (isFinal(this.status)) return
    this.timer = setTimeout(() => this.connect(), this.retryMs)
    this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2)
  }

  private receive(text: string | null): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.drop(), SILENCE_MS)
    this.heardAt = Date.now()

    const message = readFromHost(text, this.latestView)
    if (message === 'misshapen') this.drop('protocolMismatch')
    else if (message !== 'unknown') this.handle(message)
  }

  private handle(message: ServerMessage): void {
    switch (message.type) {
      case 'welcome':
        this.retryMs = FIRST_RETRY_MS
        for (const [id, { request }] of this.unanswered) this.send({ id, ...request })
        this.latestView = message.table
        this.setStatus('online')
        return this.ports.onUpdate(message)
      case 'update':
        this.latestView = message.table
        return this.ports.onUpdate(message)
      case 'tables':
        return this.ports.onTables?.(message.tables)
      case 'news':
        return this.ports.onNews?.(message.items)
      case 'regulars':
        return this.ports.onRegulars?.(message)
      case 'book':
        return this.ports.onBook?.(message.page)
      case 'network':
        return this.ports.onNetwork?.(message)
      case 'hint':
        return this.ports.onHint?.(message)
      case 'reaction':
        return this.ports.onReaction?.(message)
      case 'answer':
        if (message.id === null) return
        this.unanswered.get(message.id)?.resolve(message)
        return void this.unanswered.delete(message.id)
      case 'ping':
        return this.send({ type: 'pong' })
      case 'bye': {
        const { reason, detail, waitSeconds } = message
        if (reason === 'moved' && detail) this.ports.onMoved?.(detail)
        const status = [...FINAL_STATUSES, ...TEMPORARY_STATUSES].find((known) => known === reason)
        return this.drop(status ?? 'turnedAway', waitSeconds)
      }
    }
  }

  private giveUpOn(isHopeless: (request: Request) => boolean): void {
    for (const [id, { request, resolve }] of this.unanswered) {
      if (!isHopeless(request)) continue
      this.unanswered.delete(id)
      resolve(OFFLINE)
    }
  }

  private setStatus(status: ConnectionStatus, waitSeconds?: number): void {
    this.status = status
    this.ports.onLink?.(status, waitSeconds)
  }

  private send(message: ClientMessage): void {
    this.channel?.send(JSON.stringify(message))
  }
}
