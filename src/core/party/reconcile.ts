import { PATIENCE_MS } from '@core/table/shared/timing'
import { withLiveBackup } from './backup'
import { withLiveClaims } from './claims'
import { withGoalKept } from './evening'
import { withLivePauses } from './games'
import { reseated } from './lobby'
import { desertedFrom, succession, withDueOwner } from './ownership'
import type { Presence } from './presence'
import { unlocked } from './seating'
import { policyOf } from './shared/policy'
import { hasVanished, type PartyState, people } from './state'

/** All that follows from who is here and for how long, with nobody asking. Gives `state` itself if nothing does. */
export function reconcile(state: PartyState, presence: Presence, now: number): PartyState {
  const claimed = withLiveClaims(withVanished(withGoalKept(state), presence, now), presence)
  return withDueOwner(freedIfEmpty(withLivePauses(withLiveBackup(claimed))), presence, now)
}

/** The times at which the table, or what it may be asked, changes by itself. */
export function reconcileTimes(state: PartyState, presence: Presence, now: number): number[] {
  const away = people(state).filter((person) => !presence.isHere(person))
  return [
    ...away.map((person) => presence.awaySince(person) + PATIENCE_MS),
    desertedFrom(state, presence),
    succession(state, presence)?.at ?? -Infinity,
  ].filter((at) => at > now && at < Infinity)
}

function withVanished(state: PartyState, presence: Presence, now: number): PartyState {
  const gone = people(state)
    .filter((person) => !presence.isHere(person))
    .filter((person) => hasVanished(state, person) || presence.awaySince(person) + PATIENCE_MS <= now)
    .map(({ id }) => id)
  // Whoever went first stays first.
  const vanished = [...new Set([...state.vanished.filter((id) => gone.includes(id)), ...gone])]
  return vanished.join() === state.vanished.join() ? state : reseated({ ...state, vanished })
}

/** A `serve` table that its last person has left belongs to nobody, and so nobody could unlock it. */
function freedIfEmpty(state: PartyState): PartyState {
  const isEmpty = !policyOf(state).isRunByWindow && state.owner !== null && people(state).length === 0
  return isEmpty ? unlocked({ ...state, owner: null }) : state
}
