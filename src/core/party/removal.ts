// Removing a person ends their tokens and bars their address, until the owner lets them back.
import { fail, ok } from '@core/base/result'
import type { OpenClaim } from './claims'
import { changeFormer, deviceIn, formerWith } from './guest-list'
import { removeBot, toLobby } from './lobby'
import { notify } from './news'
import { devicesOf, type Person } from './person'
import { leave, part } from './seating'
import { type Change, isPlaying, ownPlaceOf, type PartyState, personWith } from './state'

/** A request lapses this long after its asker last tried to come in. */
const ASKING_MS = 60_000
/** After a refusal the owner is left in peace for this long. */
export const REFUSED_MS = 300_000

/** Who is asking the owner to lift a removal, by that removal's id. An asker who has been turned away has no token, so none of it is saved. */
export class ReturnRequests {
  private readonly asking = new Map<number, { address: string; until: number }>()
  private readonly refusedUntil = new Map<number, number>()

  /** Gives false if the owner has lately refused. */
  ask(removal: number, address: string, now: number): boolean {
    if (now < (this.refusedUntil.get(removal) ?? -Infinity)) return false
    this.asking.set(removal, { address, until: now + ASKING_MS })
    return true
  }

  refuse(removal: number, now: number): void {
    this.asking.delete(removal)
    this.refusedUntil.set(removal, now + REFUSED_MS)
  }

  /** Where the request comes from, if there is one. */
  addressOf(removal: number, now: number): string | undefined {
    const request = this.asking.get(removal)
    return request && now < request.until ? request.address : undefined
  }

  get lapseTimes(): number[] {
    return [...this.asking.values()].map(({ until }) => until)
  }
}

export function remove(state: PartyState, id: number): Change {
  const player = [...state.seats, ...state.waiting, ...state.benched].find((other) => other.id === id)
  if (!player) return fail('noSuchPlayer')
  if (player.kind === 'bot') return isPlaying(state) ? fail('gameInProgress') : removeBot(toLobby(state), id)
  const isOwners = devicesOf(player).some((device) => device === state.owner)
  return ok(isOwners ? leave(state, player) : removePerson(state, player))
}

function removePerson(state: PartyState, person: Person): PartyState {
  const { guestList } = state
  const addresses = [
    ...new Set(devicesOf(person).flatMap((device) => deviceIn(guestList, device)?.address ?? [])),
  ]
  const isWatcher = (device: string): boolean =>
    device !== state.owner &&
    !personWith(state, device) &&
    !ownPlaceOf(state, device) &&
    !formerWith(guestList, device)
  // Any watcher at their address may be another tab of theirs.
  const tabs = guestList.devices.filter(
    ({ id, address }) => address !== null && addresses.includes(address) && isWatcher(id),
  )
  const parted = part(state, person, { id: state.serial, addresses, isLifted: false })
  return notify(parted, [...devicesOf(person), ...tabs.map(({ id }) => id)], { kind: 'removed' }, true)
}

/** What the owner is asked on behalf of those whom they have removed. */
export function claimsToReturn(
  { guestList, owner }: PartyState,
  requests: ReturnRequests,
  now: number,
): OpenClaim[] {
  return guestList.former.flatMap(({ id: player, name, removal }) => {
    const address = removal && !removal.isLifted && requests.addressOf(removal.id, now)
    if (!removal || !address || owner === null) return []
    return { claim: { id: removal.id, player, asker: { name, address }, gives: 'entry' }, judges: [owner] }
  })
}

/** The owner's answer to a removed person who asks to come back. Null if the claim with this id is not such a one. */
export function settleReturn(
  state: PartyState,
  requests: ReturnRequests,
  device: string,
  { id, approve, now }: { id: number; approve: boolean; now: number },
): Change | null {
  const person = state.guestList.former.find(({ removal }) => removal?.id === id && !removal.isLifted)
  if (!person?.removal) return null
  if (device !== state.owner) return fail('ownerOnly')
  if (!approve) {
    requests.refuse(id, now)
    return ok(state)
  }
  const letBack = { ...person, removal: { ...person.removal, isLifted: true } }
  return ok({ ...state, guestList: changeFormer(state.guestList, letBack) })
}
