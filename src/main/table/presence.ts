import type { ServerMessage } from '@shared/protocol'
import { people, type Person, seatWith, type TableState } from './state'

/** The far end of a connection. */
export interface Peer {
  send(message: ServerMessage): void
  close(): void
}

export interface Visitor {
  readonly peer: Peer
  readonly token: string
  readonly arrivedAt: number
  /** The seat that this visitor has asked for, until the owner answers. */
  claim: { id: number; player: number } | null
}

/** Who is connected and who is covered for. None of it is saved: after a restart everyone is away. */
export class Presence {
  private readonly byToken = new Map<string, Visitor>()
  private readonly leftAt = new Map<number, number>()
  private claimsFiled = 0
  /** The people for whom a bot is standing in. */
  readonly covered = new Set<number>()

  constructor(private readonly openedAt: number) {}

  get visitors(): Visitor[] {
    return [...this.byToken.values()]
  }

  visitorWith(token: string): Visitor | undefined {
    return this.byToken.get(token)
  }

  has(visitor: Visitor): boolean {
    return this.byToken.get(visitor.token) === visitor
  }

  arrive(visitor: Visitor): void {
    this.byToken.set(visitor.token, visitor)
  }

  depart(visitor: Visitor, person: Person | undefined, now: number): void {
    this.byToken.delete(visitor.token)
    if (person) this.leftAt.set(person.id, now)
  }

  isHere(person: Person): boolean {
    return this.byToken.has(person.token)
  }

  hereSince(person: Person): number {
    return this.byToken.get(person.token)?.arrivedAt ?? Infinity
  }

  awaySince(person: Person): number {
    return this.leftAt.get(person.id) ?? this.openedAt
  }

  fileClaim(visitor: Visitor, player: number): void {
    if (visitor.claim?.player !== player) visitor.claim = { id: ++this.claimsFiled, player }
  }

  /** All that views show of who is present, for telling whether it has changed. */
  summary(state: TableState): unknown {
    return [
      people(state).map((person) => [this.isHere(person), this.covered.has(person.id)]),
      this.visitors.flatMap((visitor) => visitor.claim ?? []),
    ]
  }

  /** Forgets people who are no longer at the table, and claims that no longer make sense. */
  tidy(state: TableState): void {
    const everyone = people(state)
    const isGone = (id: number): boolean => everyone.every((person) => person.id !== id)
    for (const id of this.leftAt.keys()) if (isGone(id)) this.leftAt.delete(id)
    for (const id of this.covered) if (isGone(id)) this.covered.delete(id)
    for (const visitor of this.byToken.values()) {
      if (!visitor.claim) continue
      const claimed = everyone.find((person) => person.id === visitor.claim?.player)
      const isSeated = seatWith(state, visitor.token) !== null
      if (!claimed || this.isHere(claimed) || isSeated) visitor.claim = null
    }
  }
}
