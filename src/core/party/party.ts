import { withOwnPlaceIfFree } from './claims'
import { Curtain } from './curtain'
import { Door, type Entry } from './door'
import { withForfeits } from './forfeits'
import { deviceIn, formerWith } from './guest-list'
import { newsSinceJoining } from './news'
import { Overview } from './overview'
import type { Backup, PartyPorts } from './ports'
import { type Client, type Connection, Presence } from './presence'
import { Reactions } from './reactions'
import { reconcile, reconcileTimes } from './reconcile'
import { Regulars } from './regulars'
import { carryOut, type Request } from './requests'
import { withNewSecrets, withSafeSecrets } from './secrets'
import type { Credentials, Denial } from './shared/entry'
import type { Refusal } from './shared/messages'
import { hasCompany, policyOf } from './shared/policy'
import type { PartyState } from './state'
import { Tables } from './tables'
import { dismiss, sendNews, Updates } from './updates'
import { type LiveStatus, liveStatus, type Services } from './views'

const SAVE_AGAIN_MS = 5000

/** A running party. It takes one input at a time: it applies it, saves, and only then tells everyone. */
export class Party {
  private current: PartyState
  private readonly services: Services
  private readonly overview: Overview
  private readonly updates: Updates
  private addresses: string[] = []
  private unsaved: boolean
  private closed = false
  private cancelWait = (): void => {}

  constructor(
    state: PartyState,
    private readonly ports: PartyPorts,
  ) {
    this.current = state.guestList.keys.length > 0 ? state : withNewSecrets(state, ports.secrets)
    const presence = new Presence(ports.clock.now(), policyOf(state).sharesScreen ? state.owner : null)
    this.services = {
      presence,
      door: new Door(presence, ports.secrets.newToken),
      curtain: new Curtain(),
      reactions: new Reactions(() => this.current, presence, ports.clock),
      regulars: new Regulars(() => this.current, presence, hasCompany(state) ? ports.book : undefined),
      tables: new Tables(
        { state: () => this.current, commit: (changed) => this.commit(changed) },
        presence,
        ports,
      ),
      backup: null,
      invitation: { wifi: null },
      ports,
    }
    this.overview = new Overview(presence, ports.clock)
    this.updates = new Updates(this.overview)
    this.unsaved = !ports.store.save(this.current)
  }

  get state(): PartyState {
    return this.current
  }

  get presence(): Presence {
    return this.services.presence
  }

  get isSaved(): boolean {
    return !this.unsaved
  }

  attachBackup(backup: Backup): void {
    this.services.backup = backup
  }

  /** Lets a message go to a client: at once, or with a backup once that has what the message tells of. */
  release(deliver: () => void): void {
    if (this.services.backup) this.services.backup.release(deliver)
    else deliver()
  }

  /** Makes a change that comes from the host and not from a client. With none, it tells how the backup now stands. */
  amend(change = (state: PartyState): PartyState => state): void {
    if (!this.closed) this.commit(change(this.current))
  }

  /** Tries again after a save that failed, and says whether the party is stored. */
  ensureSaved(): boolean {
    if (this.unsaved) this.commit(this.current)
    return !this.unsaved
  }

  /** Returns why the connection is not let in, or null once it has been welcomed. */
  connect(connection: Connection, credentials: Credentials): Denial | null {
    const entry = this.services.door.enter(this.current, connection, credentials, this.ports.clock.now())
    if (entry.ok) this.admit(connection, entry.value)
    // The owner may have a removed person's request to answer.
    else if (entry.error.reason === 'needsApproval') this.commit(this.current)
    return entry.ok ? null : entry.error
  }

  disconnect(connection: Connection): void {
    const client = this.presence.clientAt(connection)
    if (!client) return
    this.presence.depart(client, this.ports.clock.now())
    this.commit(this.current)
  }

  /** Returns the refusal, or null once the request has been carried out, saved and told to everyone. */
  request(connection: Connection, request: Request): Refusal | null {
    const client = this.presence.clientAt(connection)
    if (!client) return 'helloFirst'
    if (this.isMoving) return 'moving'
    const outcome = carryOut(request, client, this.current, this.services)
    if (outcome.ok && outcome.value) this.commit(outcome.value)
    if (!outcome.ok && outcome.error === 'needsApproval') this.commit(this.current)
    return outcome.ok ? null : outcome.error
  }

  setAddresses(addresses: string[]): void {
    if (this.closed) return
    const isSameNetwork = addresses.toSorted().join() === this.addresses.toSorted().join()
    if (!isSameNetwork) this.presence.addresses.forget()
    this.addresses = addresses
    this.commit(this.current)
  }

  /** `movedTo` is the address at which it goes on, if it does. */
  close(movedTo?: string): void {
    this.ensureSaved()
    this.closed = true
    this.services.reactions.callOff()
    this.services.regulars.close()
    this.services.tables.close()
    this.overview.close()
    this.cancelWait()
    for (const client of this.presence.clients) {
      this.presence.depart(client, this.ports.clock.now())
      dismiss(client, movedTo ? 'moved' : 'closed', movedTo)
    }
  }

  /** During a hand-over nobody moves, as the backup could be too late to hear of it. */
  private get isMoving(): boolean {
    return this.services.backup?.status === 'takingOver'
  }

  private admit(connection: Connection, { state, token, device }: Entry): void {
    const { presence, curtain } = this.services
    const client: Client = { connection, device, arrivedAt: this.ports.clock.now() }
    const replaced = presence.arrive(client, formerWith(state.guestList, device)?.id)
    // There is no telling who is in front of a screen that has been reloaded.
    if (device === state.owner) curtain.drop()
    if (replaced) dismiss(replaced, 'replaced')
    this.commit(this.isMoving ? state : withOwnPlaceIfFree(state, presence, client), client)
    this.updates.welcome(client, token, this.current, this.status())
    this.services.regulars.welcome(client)
  }

  /** Someone whose token has ended is told why, and goes. On the host's own computer they watch on, with a new one. */
  private turnOut(client: Client): void {
    const { connection, device } = client
    const ended = deviceIn(this.current.guestList, device)
    if (connection.isLocal)
      return this.admit(connection, this.services.door.issue(this.current, connection, ended))
    sendNews(client, newsSinceJoining(this.current, device))
    dismiss(client, ended?.notice?.kind === 'removed' ? 'removed' : 'needsCode')
  }

  /** The one place where a change takes effect. A client that has just come is left out of the update, and is welcomed. */
  private commit(changed: PartyState, arriving?: Client): void {
    const { presence, curtain, reactions, regulars, tables } = this.services
    const now = this.ports.clock.now()
    const before = this.current
    const ended = changed.guestList === before.guestList ? [] : presence.endedIn(changed.guestList)
    for (const client of ended) presence.depart(client, now)
    const reconciled = reconcile(withForfeits(before, changed, this.ports.random), presence, now)
    const state = withSafeSecrets(before, reconciled, this.ports.secrets)
    this.current = state
    if (state !== before || this.unsaved) this.save()

    presence.observe(state, now)
    curtain.observe(before, state)
    reactions.observe(before, state)
    regulars.observe(before, state)
    tables.update(state, curtain.holdsPlay(state) || this.isMoving)
    this.schedule(now)

    const others = presence.clients.filter((client) => client !== arriving)
    this.updates.send(others, before, state, this.status())
    for (const client of ended) this.turnOut(client)
    tables.beginThinking()
  }

  private save(): void {
    this.services.backup?.onChange(this.current)
    this.unsaved = !this.ports.store.save(this.current)
  }

  /** Waits for the next moment at which the party changes with nobody asking. */
  private schedule(now: number): void {
    const next = Math.min(
      ...reconcileTimes(this.current, this.presence, now),
      ...this.services.door.returns.lapseTimes.filter((at) => at > now),
      this.unsaved ? now + SAVE_AGAIN_MS : Infinity,
    )
    this.cancelWait()
    if (next < Infinity) this.cancelWait = this.ports.clock.after(next - now, () => this.commit(this.current))
  }

  private status(): LiveStatus {
    return liveStatus(this.current, this.services, { addresses: this.addresses, unsaved: this.unsaved })
  }
}
