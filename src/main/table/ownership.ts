import { PATIENCE_MS } from '@shared/table'
import type { Presence } from './presence'
import { seatedPeople, type TableState } from './state'

/**
 * Who is next to own a `serve` table, and from when. The first person seated owns it, until they leave or
 * stay away. In the app the host's window is the owner for good.
 */
export function succession(state: TableState, presence: Presence): { token: string; at: number } | null {
  if (state.kind !== 'serve') return null
  const seated = seatedPeople(state)
  const owner = seated.find((person) => person.token === state.owner)
  const here = seated.find((person) => presence.isHere(person))
  if (!owner) {
    const heir = here ?? seated[0]
    return heir ? { token: heir.token, at: -Infinity } : null
  }
  if (presence.isHere(owner) || !here) return null
  return { token: here.token, at: presence.awaySince(owner) + PATIENCE_MS }
}

export function withDueOwner(state: TableState, presence: Presence, now: number): TableState {
  const next = succession(state, presence)
  if (next && next.at <= now) return { ...state, owner: next.token }
  const isVacant = state.kind === 'serve' && state.owner !== null && seatedPeople(state).length === 0
  return isVacant ? { ...state, owner: null } : state
}
