// Removing a person ends their tokens and bars their address, until the owner lets them back.
import { fail, ok } from '@core/base/result'
import type { OpenClaim } from './claims'
import { changeFormer, deviceIn, type FormerPerson, formerWith } from './guest-list'
import { inLobby, removeBot } from './lobby'
import { notify } from './news'
import { devicesOf, type Person } from './person'
import type { ReturnRequests } from './return-requests'
import { leave, part } from './seating'
import { type Change, ownPlaceOf, personWith, type PartyState } from './state'

export function remove(state: PartyState, id: number): Change {
  const player = [...state.seats, ...state.waiting].find((other) => other.id === id)
  if (!player) return fail('noSuchPlayer')
  if (player.kind === 'bot') return inLobby(state, (lobby) => removeBot(lobby, id))
  const isOwners = devicesOf(player).some((device) => device === state.owner)
  return ok(isOwners ? leave(state, player) : removePerson(state, player))
}

function removePerson(state: PartyState, person: Person): PartyState {
  const { party } = state
  const addresses = [
    ...new Set(devicesOf(person).flatMap((device) => deviceIn(party, device)?.address ?? [])),
  ]
  const isWatcher = (device: string): boolean =>
    device !== state.owner &&
    !personWith(state, device) &&
    !ownPlaceOf(state, device) &&
    !formerWith(party, device)
  // Any watcher at their address may be another tab of theirs.
  const tabs = party.devices.filter(
    ({ id, address }) => address !== null && addresses.includes(address) && isWatcher(id),
  )
  const parted = part(state, person, { id: state.serial, addresses, isLifted: false })
  return notify(parted, [...devicesOf(person), ...tabs.map(({ id }) => id)], { kind: 'removed' }, true)
}

/** What the owner is asked on behalf of those whom they have removed. */
export function claimsToReturn(
  { party, owner }: PartyState,
  requests: ReturnRequests,
  now: number,
): OpenClaim[] {
  return party.former.flatMap(({ id: player, name, removal }) => {
    const address = removal && !removal.isLifted && requests.addressOf(removal.id, now)
    if (!removal || !address || owner === null) return []
    return { claim: { id: removal.id, player, asker: { name, address }, gives: 'entry' }, judges: [owner] }
  })
}

export const removedUnder = ({ party }: PartyState, id: number): FormerPerson | undefined =>
  party.former.find(({ removal }) => removal?.id === id && !removal.isLifted)

export function letBack(state: PartyState, person: FormerPerson): PartyState {
  const removal = person.removal && { ...person.removal, isLifted: true }
  return { ...state, party: changeFormer(state.party, { ...person, removal }) }
}
