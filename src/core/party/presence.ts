import { AddressBook } from './address-book'
import type { Party } from './guest-list'
import { hasOwnCards, type Person } from './person'
import type { Tidings } from './shared/messages'
import { people, personWith, type TableState } from './state'

/** The far end of a connection. */
export interface Peer {
  /** Its IP address. */
  readonly address: string
  /** It is on the host's own computer. */
  readonly isLocal?: boolean
  /** It is an app, and so could be the backup. */
  readonly canHost?: boolean
  /** When it last said anything. */
  readonly heardAt?: number
  send(tidings: Tidings): void
  close(): void
}

/** A peer that has been let in, and the device that its token names. */
export interface Visitor {
  readonly peer: Peer
  readonly device: string
  readonly arrivedAt: number
}

/** Who is connected, from where, and who is covered for. None of it is saved: after a restart everyone is away. */
export class Presence {
  private readonly byDevice = new Map<string, Visitor>()
  private readonly byPeer = new Map<Peer, Visitor>()
  private readonly leftAt = new Map<string, number>()
  readonly addresses = new AddressBook()
  /** The people for whom a bot is standing in. */
  readonly covered = new Set<number>()

  /** Where people share a screen, they are all here for as long as the `screen` device is. */
  constructor(
    private readonly openedAt: number,
    private readonly screen: string | null = null,
  ) {}

  get visitors(): Visitor[] {
    return [...this.byDevice.values()]
  }

  visitorWith(device: string | null): Visitor | undefined {
    return device === null ? undefined : this.byDevice.get(device)
  }

  visitorAt(peer: Peer): Visitor | undefined {
    return this.byPeer.get(peer)
  }

  /** The visitors whose tokens have ended. */
  endedIn({ devices }: Party): Visitor[] {
    return devices.flatMap(({ id, isEnded }) => (isEnded && this.visitorWith(id)) || [])
  }

  arrive(visitor: Visitor): void {
    this.byDevice.set(visitor.device, visitor)
    this.byPeer.set(visitor.peer, visitor)
  }

  depart({ device, peer }: Visitor, now: number): void {
    this.byDevice.delete(device)
    this.byPeer.delete(peer)
    this.leftAt.set(device, now)
  }

  isHere(person: Person): boolean {
    return this.byDevice.has(this.screen ?? person.device)
  }

  hereSince(person: Person): number {
    return this.byDevice.get(this.screen ?? person.device)?.arrivedAt ?? Infinity
  }

  isHeardSince(person: Person, time: number): boolean {
    const visitor = this.visitorWith(person.device)
    return visitor !== undefined && (visitor.peer.heardAt ?? time) >= time
  }

  awaySince({ device }: { device: string }): number {
    return this.leftAt.get(device) ?? this.openedAt
  }

  /** Notes where people are, forgets the watchers who have gone, and calls off the stand-ins who are no longer wanted. */
  observe(state: TableState, now: number): void {
    const away: number[] = []
    for (const person of people(state)) {
      const visitor = this.visitorWith(person.device)
      if (visitor) this.addresses.note(person.id, visitor.peer.address, now)
      if (!this.isHere(person)) away.push(person.id)
    }
    for (const device of this.leftAt.keys())
      if (device !== state.owner && !personWith(state, device)) this.leftAt.delete(device)
    for (const id of this.covered) if (!away.includes(id) || !state.settings.standIns) this.covered.delete(id)
  }

  /** Whether a bot plays this person's cards: as a stand-in, by the owner's choice, or since they were dealt to another device. */
  isCovered(state: TableState, person: Person): boolean {
    const isOnOtherDevice = state.seats.includes(person) && !hasOwnCards(person)
    return this.covered.has(person.id) || state.handedOver.includes(person.id) || isOnOtherDevice
  }
}
