import { fail, ok, type Result } from '@core/base/result'
import { CodeGuard } from './code-guard'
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
import type { Connection, Presence, Client } from './presence'
import { type Rate, Ration } from './ration'
import { ReturnRequests } from './return-requests'
import type { Credentials, Denial } from './shared/entry'
import type { Request } from './shared/requests'
import { ownPlaceOf, people, personWith, type PartyState } from './state'

/**
 * What one address may do of all that makes work for the whole party. Several guests behind one address stay well
 * within these. The host's own computer and the owner have no ration, and a legal move is never counted.
 */
export const RATIONS = {
  /** Hellos of those who have no place. */
  watch: { burst: 64, perSecond: 2 },
  /** Hellos of those who have, counted for each device, so that a neighbour cannot use them up. */
  reconnect: { burst: 20, perSecond: 2 },
  join: { burst: 6, perSecond: 1 / 10 },
  claim: { burst: 6, perSecond: 1 / 10 },
  pause: { burst: 4, perSecond: 1 / 20 },
  dress: { burst: 20, perSecond: 2 },
} satisfies Record<string, Rate>
type Rationed = keyof typeof RATIONS

export interface Entry {
  state: PartyState
  token: string
  device: string
}

export const hasPlace = (state: PartyState, device: string): boolean =>
  device === state.owner || (personWith(state, device) ?? ownPlaceOf(state, device)) !== undefined

/** Decides who is let in, and how much each address may ask. */
export class Door {
  readonly returns = new ReturnRequests()
  private readonly codes = new CodeGuard()
  private readonly rations = new Map<Rationed, Ration>()

  constructor(
    private readonly presence: Presence,
    private readonly newToken: () => string,
  ) {}

  /** Only tokens that this table issued are honoured, so nobody can choose a weak one. */
  enter(
    state: PartyState,
    connection: Connection,
    { token, code, secondTab }: Credentials,
    now: number,
  ): Result<Entry, Denial> {
    const offered = token ? deviceIn(state.party, deviceIdOf(token)) : undefined
    const known = offered?.isEnded ? undefined : offered
    const denial =
      known || connection.isLocal ? null : this.denialOf(state, connection, offered, code ?? '', now)
    if (denial) return fail(denial)

    const isBack = known && !secondTab
    const [ration, who] =
      isBack && hasPlace(state, known.id)
        ? (['reconnect', known.id] as const)
        : (['watch', connection.address] as const)
    const isFree = connection.isLocal || (isBack && known.id === state.owner)
    if (!isFree && !this.take(ration, who, now)) return fail({ reason: 'tooFast' })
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
    const removed = ended && formerWith(state.party, ended.id)
    const notice = connection.isLocal ? ended?.notice : undefined
    const party = removed
      ? changeFormer(state.party, { ...removed, firstDevice: device, device })
      : state.party
    return {
      state: this.seen({ ...state, party }, { id: device, address: addressOf(connection), notice }),
      token,
      device,
    }
  }

  /** Whether someone with no place asks for one from a barred address. The owner is then asked to let them back. */
  isBarred(state: PartyState, { device, connection }: Client, request: Request, now: number): boolean {
    if (!wantsPlace(request) || connection.isLocal || hasPlace(state, device)) return false
    const removal = barAt(state.party, connection.address)?.removal
    if (removal) this.returns.ask(removal.id, connection.address, now)
    return removal !== undefined
  }

  /** Counts a request that would change the table, and gives false if its address has asked too much. */
  allows(state: PartyState, { device, connection }: Client, request: Request, now: number): boolean {
    if (connection.isLocal || device === state.owner) return true
    const isRationed =
      (request.type === 'join' && !hasPlace(state, device)) ||
      (request.type === 'claim' && request.player !== null && !ownPlaceOf(state, device)) ||
      (request.type === 'pause' && request.paused) ||
      request.type === 'dress'
    return !isRationed || this.take(request.type, connection.address, now)
  }

  private denialOf(
    state: PartyState,
    { address }: Connection,
    ended: Device | undefined,
    code: string,
    now: number,
  ): Denial | null {
    const removed = ended && formerWith(state.party, ended.id)
    const bar: FormerPerson | undefined =
      removed?.removal?.isLifted === false ? removed : barAt(state.party, address)
    // A page that only reconnects is told what has happened. It takes the code to ask the owner.
    if (bar && ended && code === '') return { reason: 'removed' }
    const denial = state.settings.open ? null : this.codes.check(code, state.party.code, address, now)
    if (denial || !bar?.removal) return denial
    return { reason: this.returns.ask(bar.removal.id, address, now) ? 'needsApproval' : 'removed' }
  }

  private seen(state: PartyState, device: Device): PartyState {
    const inUse = [
      ...people(state).flatMap(devicesOf),
      ...[...state.claims, ...this.presence.clients].map((user) => user.device),
      ...(state.owner === null ? [] : [state.owner]),
    ]
    return { ...state, party: withDevice(state.party, device, inUse) }
  }

  private take(kind: Rationed, who: string, now: number): boolean {
    const ration = this.rations.get(kind) ?? new Ration(RATIONS[kind])
    this.rations.set(kind, ration)
    return ration.take(who, now)
  }
}

const addressOf = ({ isLocal, address }: Connection): string | null => (isLocal ? null : address)

const wantsPlace = (request: Request): boolean =>
  request.type === 'join' || (request.type === 'claim' && request.player !== null)
