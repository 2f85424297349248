import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import { Autoplay, type Due } from '@core/table/autoplay'
import { type Advise, Hints } from '@core/table/hints'
import { epochOf } from '@core/table/taking-back'
import { botMoveMade, type Think, Thoughts } from '@core/table/thinking'
import { openClaims, withOwnPlaceIfFree } from './claims'
import { Curtain } from './curtain'
import { Door, type Entry, hasPlace } from './door'
import { deviceIdOf, deviceIn, formerWith } from './guest-list'
import { announce, newsSinceJoining } from './news'
import { startedAfresh } from './opening'
import { desertedFrom } from './ownership'
import type { Person } from './person'
import { type Connection, Presence, type Client } from './presence'
import { Reactions } from './reactions'
import { reconcileTimes, reconcile } from './reconcile'
import { claimsToReturn } from './removal'
import { carryOut } from './requests'
import { type SecretSource, withNewSecrets } from './secrets'
import type { BackupStatus } from './shared/backup'
import type { Credentials, Denial } from './shared/entry'
import { policyOf } from './shared/policy'
import type { Refusal, Request } from './shared/requests'
import { isPlaying, people, type PartyState } from './state'
import { dismiss, tellAnew, tellNews, update, welcome } from './updates'
import { attendanceAt, looksTheSame, type Surroundings } from './views'

const SAVE_AGAIN_MS = 5000

export interface Clock {
  now(): number
  /** Returns a function that cancels the wait. */
  after(ms: number, act: () => void): () => void
}

/** Everything that a table needs from the world outside. */
export interface PartyPorts {
  clock: Clock
  random: Random
  think: Think
  advise: Advise
  secrets: SecretSource
  /** Returns once the table is on disk, or false if it could not be written. */
  save(state: PartyState): boolean
  /** Puts the save as it stands out of the way of the next one. */
  setAside(): void
  /** `handOver` gives false if the backup is out of reach. */
  backup?: { status(): BackupStatus; handOver(): boolean }
}

/** A running table. It takes one input at a time: apply, save, then send. */
export class Party {
  private current: PartyState
  private readonly presence: Presence
  private readonly door: Door
  private readonly autoplay: Autoplay
  private readonly thoughts: Thoughts
  private readonly hints: Hints
  private readonly reactions: Reactions
  private readonly curtain = new Curtain()
  private toldHolder: number | null = null
  private addresses: string[] = []
  private unsaved: boolean
  private toldSurroundings = ''
  private thinking = false
  private closed = false
  private cancelWait = (): void => {}

  constructor(
    state: PartyState,
    private readonly ports: PartyPorts,
  ) {
    this.current = state.party.keys.length > 0 ? state : withNewSecrets(state, ports.secrets)
    this.presence = new Presence(ports.clock.now(), policyOf(state).sharesScreen ? state.owner : null)
    this.door = new Door(this.presence, ports.secrets.newToken)
    this.thoughts = new Thoughts(ports)
    this.autoplay = new Autoplay(this.presence)
    this.hints = new Hints(ports.advise, () => this.current)
    this.reactions = new Reactions(this.presence, ports.clock)
    this.unsaved = !ports.save(this.current)
  }

  get state(): PartyState {
    return this.current
  }

  get isSaved(): boolean {
    return !this.unsaved
  }

  /** Whether anyone but the owner has a place here that closing would take away. */
  get hasGuests(): boolean {
    if (policyOf(this.current).sharesScreen) return false
    const isPresent = (person: Person): boolean => isPlaying(this.current) || this.presence.isHere(person)
    return people(this.current).some((person) => person.device !== this.current.owner && isPresent(person))
  }

  isHere(person: Person): boolean {
    return this.presence.isHere(person)
  }

  /** How many of its people are connected, and have been heard from since this time. */
  peopleHere(since = -Infinity): number {
    return people(this.current).filter((person) => this.presence.isHeardSince(person, since)).length
  }

  /** Makes a change that comes from the host and no visitor. With none, it tells how the backup now stands. */
  amend(change = (state: PartyState): PartyState => state): void {
    if (!this.closed) this.settle(change(this.current))
  }

  /** Tries again after a save that failed, and says whether the table is on disk. */
  ensureSaved(): boolean {
    if (this.unsaved) this.settle(this.current)
    return !this.unsaved
  }

  /** Whether a hello would be that of someone who has a place, for whom a connection is always kept. */
  keepsPlaceFor({ token, secondTab }: Credentials): boolean {
    return !secondTab && hasPlace(this.current, deviceIdOf(token ?? ''))
  }

  givesPlaceTo(connection: Connection): boolean {
    const client = this.presence.clientAt(connection)
    return client !== undefined && hasPlace(this.current, client.device)
  }

  /** Returns why the peer is not let in, or null once it has been welcomed. */
  connect(connection: Connection, credentials: Credentials): Denial | null {
    const entry = this.door.enter(this.current, connection, credentials, this.ports.clock.now())
    if (entry.ok) this.admit(connection, entry.value)
    // The owner may have a removed person's request to answer.
    else if (entry.error.reason === 'needsApproval') this.settle(this.current)
    return entry.ok ? null : entry.error
  }

  disconnect(connection: Connection): void {
    const client = this.presence.clientAt(connection)
    if (!client) return
    this.presence.depart(client, this.ports.clock.now())
    this.settle(this.current)
  }

  /** Returns the refusal, or null once the request has been carried out, saved and told to everyone. */
  request(connection: Connection, request: Request): Refusal | null {
    const client = this.presence.clientAt(connection)
    if (!client) return 'helloFirst'
    if (this.isMoving) return 'moving'
    if (request.type === 'handOver') return this.handOver(client)
    if (request.type === 'startAfresh') return this.startAfresh()
    const actor = this.curtain.actor(this.current, client)
    if (request.type === 'hint') return this.hints.ask(actor)
    if (request.type === 'react') return this.reactions.take(this.current, actor, request.reaction)
    if (request.type === 'curtain') {
      const refusal = this.curtain.ask(this.current, client, request)
      if (!refusal) this.settle(this.current)
      return refusal
    }
    const { current: state, presence, door } = this
    const { clock, random, secrets } = this.ports
    const now = clock.now()
    if (door.isBarred(state, client, request, now)) {
      this.settle(state)
      return 'needsApproval'
    }
    const context = { state, presence, random, secrets, now, returns: door.returns }
    const change = carryOut(request, request.type === 'move' ? actor : client, context)
    if (!change.ok) return change.error
    if (change.value !== state && !door.allows(state, client, request, now)) return 'tooOften'
    this.settle(change.value)
    return null
  }

  setAddresses(addresses: string[]): void {
    if (this.closed) return
    const isSameNetwork = addresses.toSorted().join() === this.addresses.toSorted().join()
    if (!isSameNetwork) this.presence.addresses.forget()
    this.addresses = addresses
    this.settle(this.current)
  }

  /** `movedTo` is the address at which it goes on, if it does. */
  close(movedTo?: string): void {
    this.ensureSaved()
    this.closed = true
    this.reactions.callOff()
    this.cancelWait()
    for (const client of this.presence.clients) {
      this.presence.depart(client, this.ports.clock.now())
      dismiss(client, movedTo ? 'moved' : 'closed', movedTo)
    }
  }

  /** During a hand-over nobody moves, as the backup could be too late to hear of it. */
  private get isMoving(): boolean {
    return this.ports.backup?.status() === 'takingOver'
  }

  private handOver({ device }: Client): Refusal | null {
    if (device !== this.current.owner) return 'ownerOnly'
    return this.ports.backup?.handOver() ? null : 'noBackup'
  }

  private startAfresh(): Refusal | null {
    if (desertedFrom(this.current, this.presence) > this.ports.clock.now()) return 'notDeserted'
    this.ports.setAside()
    this.settle(startedAfresh(this.current))
    return null
  }

  private admit(connection: Connection, { state, token, device }: Entry): void {
    const now = this.ports.clock.now()
    const client: Client = { connection, device, arrivedAt: now }
    const previous = this.presence.clientWith(device)
    if (previous) this.presence.depart(previous, now)
    this.presence.arrive(client)
    const former = formerWith(state.party, device)
    if (former) this.presence.addresses.note(former.id, connection.address, now)
    // There is no telling who is in front of a screen that has been reloaded.
    if (device === state.owner) this.curtain.drop()
    if (previous) dismiss(previous, 'replaced')
    this.settle(this.isMoving ? state : withOwnPlaceIfFree(state, this.presence, client), client)
    welcome(client, token, this.current, this.surroundings())
  }

  /** Someone whose token has ended is told why, and goes. On the host's own computer they watch on, with a new one. */
  private turnOut(client: Client): void {
    const ended = deviceIn(this.current.party, client.device)
    if (client.connection.isLocal)
      return this.admit(client.connection, this.door.issue(this.current, client.connection, ended))
    tellNews(client, newsSinceJoining(this.current, client.device))
    dismiss(client, ended?.notice?.kind === 'removed' ? 'removed' : 'needsCode')
  }

  /** The one place where a change takes effect. A newcomer is left out of the update, and is welcomed. */
  private settle(changed: PartyState, newcomer?: Client): void {
    const now = this.ports.clock.now()
    const before = this.current
    const ended = changed.party === before.party ? [] : this.presence.endedIn(changed.party)
    for (const client of ended) this.presence.depart(client, now)
    const kept = reconcile(changed, this.presence, now)
    // A backup that is one no more may have kept its copy.
    const hasLostBackup = before.backup !== undefined && before.backup.device !== kept.backup?.device
    this.current = hasLostBackup ? withNewSecrets(kept, this.ports.secrets) : kept
    if (this.current !== before || this.unsaved) this.unsaved = !this.ports.save(this.current)
    this.presence.observe(this.current, now)
    this.curtain.observe(before, this.current)
    this.autoplay.observe(this.current, now, this.curtain.holdsPlay(this.current) || this.isMoving)
    if (epochOf(this.current) > epochOf(before)) this.reactions.callOff()
    else if (this.current.match !== before.match) this.reactions.observe(this.current)
    this.schedule(now)

    // Watchers coming and going, and requests sent twice, change nothing that anyone sees.
    const around = this.surroundings()
    const surroundings = JSON.stringify({ ...around, msLeft: null })
    const hasChanged = !looksTheSame(before, this.current) || surroundings !== this.toldSurroundings
    this.toldSurroundings = surroundings
    const others = this.presence.clients.filter((client) => client !== newcomer)
    if (this.curtain.holder !== this.toldHolder) this.changeHands(others, before, around)
    if (hasChanged) update(others, before, this.current, around)
    for (const client of ended) this.turnOut(client)
    for (const seat of this.autoplay.botsToThink(this.current)) void this.thoughts.begin(this.current, seat)
  }

  /** The curtain falls before the move that brought it down is told, so that the room sees that move made. */
  private changeHands(clients: Client[], before: PartyState, around: Surroundings): void {
    const { holder } = this.curtain
    const screen = clients.find(({ device }) => device === before.owner)
    const falling = { ...around, curtain: { holder, next: null, due: false } }
    this.toldHolder = holder
    if (screen) tellAnew(screen, before, before === this.current ? around : falling)
  }

  private schedule(now: number): void {
    this.cancelWait()
    const settleAt = [
      ...reconcileTimes(this.current, this.presence, now),
      ...this.door.returns.lapseTimes.filter((at) => at > now),
      ...(this.unsaved ? [now + SAVE_AGAIN_MS] : []),
    ]
    const [next] = [
      ...this.autoplay.dues(this.current).map((due) => ({ at: due.at, act: () => this.act(due) })),
      ...settleAt.map((at) => ({ at, act: () => this.settle(this.current) })),
    ].sort((a, b) => a.at - b.at)
    if (next) this.cancelWait = this.ports.clock.after(Math.max(0, next.at - now), next.act)
  }

  private act(due: Due): void {
    if (due.action !== 'standIn') return void this.moveForBot(due)
    this.presence.covered.add(must(this.current.seats[due.seat]).id)
    this.settle(this.current)
  }

  /** The table takes other input while a bot thinks, so the answer counts only if it is still wanted. */
  private async moveForBot({ seat, action }: Due): Promise<void> {
    if (this.thinking) return
    const match = must(this.current.match)
    const player = must(this.current.seats[seat])
    this.thinking = true
    const move = await this.thoughts.moveFor(this.current, seat)
    this.thinking = false
    if (this.closed) return

    const state = this.current
    const isDue = (due: Due): boolean =>
      due.seat === seat && due.action === action && due.at <= this.ports.clock.now()
    if (state.match !== match || !this.autoplay.dues(state).some(isDue)) return this.settle(state)
    const moved = botMoveMade(state, seat, move)
    if (!moved) this.autoplay.passed.add(seat)
    const timedOut = {
      kind: 'timedOut',
      player: player.id,
      name: player.name,
      game: state.gameNumber,
    } as const
    this.settle(moved && action === 'timeOut' ? announce(moved, timedOut) : (moved ?? state))
  }

  private surroundings(): Surroundings {
    const now = this.ports.clock.now()
    const { deadline } = this.autoplay
    const msLeft = deadline === null ? null : Math.max(0, Math.round(deadline - now))
    const { addresses, unsaved } = this
    const curtain = this.curtain.view(this.current)
    const backup = this.ports.backup?.status() ?? 'behind'
    const claims = [
      ...openClaims(this.current, this.presence),
      ...claimsToReturn(this.current, this.door.returns, now),
    ]
    const deserted = desertedFrom(this.current, this.presence) <= now
    return {
      ...attendanceAt(this.current, this.presence),
      claims,
      deserted,
      addresses,
      msLeft,
      unsaved,
      backup,
      curtain,
    }
  }
}
