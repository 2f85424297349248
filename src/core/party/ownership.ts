// Who owns a `serve` table. In the app the host's window is the owner for good.
import { PATIENCE_MS, SILENCE_MS } from '@core/table/shared/timing'
import { changeDevices, deviceIn } from './guest-list'
import { announce } from './news'
import type { Person } from './person'
import type { Presence } from './presence'
import { policyOf } from './shared/policy'
import { ownPlaceOf, people, personWith, type PartyState } from './state'

/** How long a table's people must all have been gone before a newcomer may start afresh. */
export const DESERTED_MS = 600_000

/** Whether they got their place while the owner was away. Until the owner is back, they have no say over the table. */
export const isNewcomer = ({ guestList }: PartyState, { device }: Person): boolean =>
  deviceIn(guestList, device)?.isNewcomer === true

/** For a device that has just got a place. `withDueOwner` takes the mark off as soon as the owner is here. */
export function asNewcomer(state: PartyState, device: string): PartyState {
  if (policyOf(state).isRunByWindow) return state
  return { ...state, guestList: changeDevices(state.guestList, [device], { isNewcomer: true }) }
}

function withoutNewcomers(state: PartyState): PartyState {
  const marked = state.guestList.devices.flatMap(({ id, isNewcomer }) => (isNewcomer ? id : []))
  if (marked.length === 0) return state
  return { ...state, guestList: changeDevices(state.guestList, marked, { isNewcomer: undefined }) }
}

/**
 * Who is next to own the table, and from when. The first person seated owns it, until they leave or stay away.
 * Latecomers are next after those seated.
 */
export function succession(state: PartyState, presence: Presence): { heir: Person; at: number } | null {
  if (policyOf(state).isRunByWindow) return null
  const { owner } = state
  const isHere = (person: Person): boolean => presence.isHere(person)
  if (owner === null || presence.clientWith(owner)) {
    const hasPlace = owner !== null && (personWith(state, owner) ?? ownPlaceOf(state, owner))
    const heir = hasPlace ? undefined : (people(state).find(isHere) ?? people(state)[0])
    return heir ? { heir, at: -Infinity } : null
  }
  const heir = people(state).find((person) => isHere(person) && !isNewcomer(state, person))
  if (!heir) return null
  // After an outage that cut everyone off, being the first one back must not win the table.
  const at = Math.max(
    presence.awaySince({ device: owner }) + PATIENCE_MS,
    presence.hereSince(heir) + SILENCE_MS,
  )
  return { heir, at }
}

export function withOwner(state: PartyState, { id, name, device }: Person): PartyState {
  if (device === state.owner) return state
  const owned = withoutNewcomers({ ...state, owner: device })
  return state.owner === null ? owned : announce(owned, { kind: 'newOwner', player: id, name })
}

export function withDueOwner(state: PartyState, presence: Presence, now: number): PartyState {
  const next = succession(state, presence)
  if (next && next.at <= now) return withOwner(state, next.heir)
  return presence.clientWith(state.owner) ? withoutNewcomers(state) : state
}

/** From when a newcomer may start afresh, unless the owner or an heir is back by then. */
export function desertedFrom(state: PartyState, presence: Presence): number {
  const { owner, settings } = state
  if (policyOf(state).isRunByWindow || settings.locked || owner === null || presence.clientWith(owner))
    return Infinity
  const heirs = people(state).filter((person) => !isNewcomer(state, person))
  if (heirs.some((person) => presence.isHere(person))) return Infinity
  return Math.max(...[{ device: owner }, ...heirs].map((absent) => presence.awaySince(absent))) + DESERTED_MS
}
