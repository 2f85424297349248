import { fail, ok, type Result } from '@core/base/result'
import {
  barAt,
  changeFormer,
  type Device,
  deviceIdOf,
  deviceIn,
  type FormerPerson,
  formerWith,
  withDevice,
} from './guest-list'
import { devicesOf } from './person'
import type { Client, Connection, Presence } from './presence'
import { type Rate, RateLimiter } from './rate-limiter'
import { ReturnRequests } from './removal'
import { type Credentials, type Denial, tidyCode } from './shared/entry'
import { hasPlace, type PartyState, people } from './state'

/** An address that sends so many different wrong codes in so long has its codes refused for `refusedMs`. */
export const GUESSING = { codes: 5, withinMs: 60_000, refusedMs: 120_000 }

/** Checks the codes that strangers offer, and makes guessing hopeless. */
class CodeGuard {
  private wrong: { address: string; code: string; at: number }[] = []
  private readonly refusedUntil = new Map<string, number>()

  /** Null if this is the party's code, and its address may offer one. */
  check(typed: string, partyCode: string, address: string, now: number): Denial | null {
    const code = tidyCode(typed)
    if (code === '') return { reason: 'needsCode' }
    for (const [other, until] of this.refusedUntil) if (until <= now) this.refusedUntil.delete(other)
    if (!this.refusedUntil.has(address)) {
      if (code === partyCode) return null
      this.noteWrong(code, address, now)
    }
    const until = this.refusedUntil.get(address)
    return { reason: 'needsCode', ...(until && { waitSeconds: Math.ceil((until - now) / 1000) }) }
  }

  private noteWrong(code: string, address: string, now: number): void {
    const recent = this.wrong.filter(
      (guess) => guess.at > now - GUESSING.withinMs && !(guess.address === address && guess.code === code),
    )
    this.wrong = [...recent, { address, code, at: now }]
    if (this.wrong.filter((guess) => guess.address === address).length >= GUESSING.codes)
      this.refusedUntil.set(address, now + GUESSING.refusedMs)
  }
}

/**
 * What one address may do of all that makes work for the whole party. Several guests behind one address stay well
 * within these. The host's own computer and the owner have no limit, and a legal move is never counted.
 */
export const RATE_LIMITS = {
  /** Hellos of those who have no place. */
  watch: { burst: 64, perSecond: 2 },
  /** Hellos of those who have, counted for each device, so that a neighbour cannot use them up. */
  reconnect: { burst: 20, perSecond: 2 },
  join: { burst: 6, perSecond: 1 / 10 },
  claim: { burst: 6, perSecond: 1 / 10 },
  pause: { burst: 4, perSecond: 1 / 20 },
  predict: { burst: 30, perSecond: 1 / 2 },
  book: { burst: 30, perSecond: 1 },
  character: { burst: 20, perSecond: 2 },
} satisfies Record<string, Rate>
type LimitName = keyof typeof RATE_LIMITS
export type RequestLimit = Exclude<LimitName, 'watch' | 'reconnect'>

export interface Entry {
  state: PartyState
  token: string
  device: string
}

/** Decides who is let in, and how much each address may ask. */
export class Door {
  readonly returns = new ReturnRequests()
  private readonly codes = new CodeGuard()
  private readonly limiters = new Map<LimitName, RateLimiter>()

  constructor(
    private readonly presence: Presence,
    private readonly newToken: () => string,
  ) {}

  /** Only tokens that this party issued are honoured, so nobody can choose a weak one. */
  enter(
    state: PartyState,
    connection: Connection,
    { token, code, secondTab }: Credentials,
    now: number,
  ): Result<Entry, Denial> {
    const offered = token ? deviceIn(state.guestList, deviceIdOf(token)) : undefined
    const known = offered?.isEnded ? undefined : offered
    const denial =
      known || connection.isLocal ? null : this.denialOf(state, connection, offered, code ?? '', now)
    if (denial) return fail(denial)

    const isBack = known && !secondTab
    const [limiter, who] =
      isBack && hasPlace(state, known.id)
        ? (['reconnect', known.id] as const)
        : (['watch', connection.address] as const)
    const isFree = connection.isLocal || (isBack && known.id === state.owner)
    if (!isFree && !this.take(limiter, who, now)) return fail({ reason: 'tooFast' })
    if (!known || !token) return ok(this.issue(state, connection, offered))
    if (secondTab) return ok(this.issue(this.seen(state, known), connection))
    const address = addressOf(connection)
    return ok({
      state: address === known.address ? state : this.seen(state, { ...known, address }),
      token,
      device: known.id,
    })
  }

  /** A new token. If it takes the place of one that has `ended`, it is told why, and a removed person keeps their id. */
  issue(state: PartyState, connection: Connection, ended?: Device): Entry {
    const token = this.newToken()
    const device = deviceIdOf(token)
    const removed = ended && formerWith(state.guestList, ended.id)
    const notice = connection.isLocal ? ended?.notice : undefined
    const guestList = removed
      ? changeFormer(state.guestList, { ...removed, firstDevice: device, device })
      : state.guestList
    return {
      state: this.seen({ ...state, guestList }, { id: device, address: addressOf(connection), notice }),
      token,
      device,
    }
  }

  /** Whether someone with no place asks for one from a barred address. The owner is then asked to let them back. */
  isBarred(state: PartyState, { device, connection }: Client, now: number): boolean {
    if (connection.isLocal || hasPlace(state, device)) return false
    const removal = barAt(state.guestList, connection.address)?.removal
    if (removal) this.returns.ask(removal.id, connection.address, now)
    return removal !== undefined
  }

  /** Counts a request that would change the party, and gives false if its address has asked too much. */
  allows(state: PartyState, { device, connection }: Client, limit: RequestLimit, now: number): boolean {
    if (connection.isLocal || device === state.owner) return true
    return this.take(limit, connection.address, now)
  }

  private denialOf(
    state: PartyState,
    { address }: Connection,
    ended: Device | undefined,
    code: string,
    now: number,
  ): Denial | null {
    const removed = ended && formerWith(state.guestList, ended.id)
    const bar: FormerPerson | undefined =
      removed?.removal?.isLifted === false ? removed : barAt(state.guestList, address)
    // A page that only reconnects is told what has happened. It takes the code to ask the owner.
    if (bar && ended && code === '') return { reason: 'removed' }
    const denial = state.settings.open ? null : this.codes.check(code, state.guestList.code, address, now)
    if (denial || !bar?.removal) return denial
    return { reason: this.returns.ask(bar.removal.id, address, now) ? 'needsApproval' : 'removed' }
  }

  private seen(state: PartyState, device: Device): PartyState {
    const inUse = [
      ...people(state).flatMap(devicesOf),
      ...[...state.claims, ...this.presence.clients].map((user) => user.device),
      ...(state.owner === null ? [] : [state.owner]),
    ]
    return { ...state, guestList: withDevice(state.guestList, device, inUse) }
  }

  private take(kind: LimitName, who: string, now: number): boolean {
    const limiter = this.limiters.get(kind) ?? new RateLimiter(RATE_LIMITS[kind])
    this.limiters.set(kind, limiter)
    return limiter.take(who, now)
  }
}

const addressOf = ({ isLocal, address }: Connection): string | null => (isLocal ? null : address)
