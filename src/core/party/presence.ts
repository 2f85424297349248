import type { GuestList } from './guest-list'
import { hasOwnCards, type Person } from './person'
import type { TableMessage } from './shared/messages'
import { isPlaying, type PartyState, people, personWith } from './state'

/** After this long, a router may have given someone's address to another device. */
export const SAME_DEVICE_MS = 600_000

/** A browser that asks for a place: where it is, when it came, and who it has joined as, if anyone. */
export interface Claimant {
  address: string
  arrivedAt: number
  person?: number
}

/**
 * Which people have come from which address, to tell a new browser on someone's own device from another device.
 * It is never saved, since the same address may mean another device after a restart or on another network.
 */
class AddressBook {
  /** For each address, when each person was first seen at it. */
  private readonly users = new Map<string, Map<number, number>>()
  private readonly latest = new Map<number, string>()

  note(person: number, address: string, now: number): void {
    const users = this.users.get(address) ?? new Map<number, number>()
    if (!users.has(person)) this.users.set(address, users.set(person, now))
    this.latest.set(person, address)
  }

  forget(): void {
    this.users.clear()
    this.latest.clear()
  }

  /** Whether a claimant is on the device that this person was using until `leftAt`. */
  isSameDevice(person: number, leftAt: number, { address, arrivedAt, person: joinedAs }: Claimant): boolean {
    if (this.latest.get(person) !== address || arrivedAt > leftAt + SAME_DEVICE_MS) return false
    // Someone who has lost their token may well join anew before they think of asking.
    return [...(this.users.get(address) ?? [])].every(
      ([user, firstSeenAt]) => user === person || (user === joinedAs && firstSeenAt >= leftAt),
    )
  }
}

/** One channel to a device, as the party knows it. */
export interface Connection {
  /** Its IP address. */
  readonly address: string
  /** It is on the host's own computer. */
  readonly isLocal?: boolean
  /** It is an app, and so could be the backup. */
  readonly canHost?: boolean
  /** While it has no cards to play, it is to be kept up with every table of a round. */
  readonly wantsOverview?: boolean
  /** When it last said anything. */
  readonly heardAt?: number
  send(message: TableMessage): void
  close(): void
}

/** A connection that has been let in, and the device that its token names. */
export interface Client {
  readonly connection: Connection
  readonly device: string
  readonly arrivedAt: number
  /** The table that it has asked to watch, and the `occasion` on which it asked. */
  watching?: { table: number; occasion: string }
}

/** Who is connected, from where, and who is covered for. None of it is saved: after a restart everyone is away. */
export class Presence {
  private readonly byDevice = new Map<string, Client>()
  private readonly byConnection = new Map<Connection, Client>()
  private readonly leftAt = new Map<string, number>()
  readonly addresses = new AddressBook()
  /** The people for whom a bot is standing in. */
  readonly covered = new Set<number>()

  /** Where people share a screen, they are all here for as long as the `screen` device is. */
  constructor(
    private readonly openedAt: number,
    private readonly screen: string | null = null,
  ) {}

  get clients(): Client[] {
    return [...this.byDevice.values()]
  }

  get hasClients(): boolean {
    return this.byDevice.size > 0
  }

  clientWith(device: string | null): Client | undefined {
    return device === null ? undefined : this.byDevice.get(device)
  }

  clientAt(connection: Connection): Client | undefined {
    return this.byConnection.get(connection)
  }

  /** The clients whose tokens have ended. */
  endedIn({ devices }: GuestList): Client[] {
    return devices.flatMap(({ id, isEnded }) => (isEnded && this.clientWith(id)) || [])
  }

  /** Returns the client that this one replaces, if its device was connected. `formerId` is who it was before it left. */
  arrive(client: Client, formerId?: number): Client | undefined {
    const replaced = this.clientWith(client.device)
    if (replaced) this.depart(replaced, client.arrivedAt)
    if (formerId !== undefined) this.addresses.note(formerId, client.connection.address, client.arrivedAt)
    this.byDevice.set(client.device, client)
    this.byConnection.set(client.connection, client)
    return replaced
  }

  depart({ device, connection }: Client, now: number): void {
    this.byDevice.delete(device)
    this.byConnection.delete(connection)
    this.leftAt.set(device, now)
  }

  isHere(person: Person): boolean {
    return this.byDevice.has(this.screen ?? person.device)
  }

  hereSince(person: Person): number {
    return this.byDevice.get(this.screen ?? person.device)?.arrivedAt ?? Infinity
  }

  /** How many people are connected, and have been heard from since this time. */
  countHere(state: PartyState, since = -Infinity): number {
    const connections = people(state).flatMap(({ device }) => this.clientWith(device)?.connection ?? [])
    return connections.filter(({ heardAt = since }) => heardAt >= since).length
  }

  /** Whether anyone but the owner has a place that closing the party would take away. */
  hasGuests(state: PartyState): boolean {
    const isPresent = (person: Person): boolean => isPlaying(state) || this.isHere(person)
    return (
      this.screen === null &&
      people(state).some((person) => person.device !== state.owner && isPresent(person))
    )
  }

  awaySince({ device }: { device: string }): number {
    return this.leftAt.get(device) ?? this.openedAt
  }

  /** Notes where people are, forgets the watchers who have gone, and calls off the stand-ins who are no longer wanted. */
  observe(state: PartyState, now: number): void {
    const away: number[] = []
    for (const person of people(state)) {
      const client = this.clientWith(person.device)
      if (client) this.addresses.note(person.id, client.connection.address, now)
      if (!this.isHere(person)) away.push(person.id)
    }
    for (const device of this.leftAt.keys())
      if (device !== state.owner && !personWith(state, device)) this.leftAt.delete(device)
    for (const id of this.covered) if (!away.includes(id) || !state.settings.standIns) this.covered.delete(id)
  }

  /** Whether a bot plays this person's cards: as a stand-in, by the owner's choice, or since they were dealt to another device. */
  isCovered(state: PartyState, person: Person): boolean {
    const isOnOtherDevice = state.seats.includes(person) && !hasOwnCards(person)
    return this.covered.has(person.id) || state.handedOver.includes(person.id) || isOnOtherDevice
  }
}
