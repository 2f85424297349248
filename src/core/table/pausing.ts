import { fail, ok } from '@core/base/result'
import { type Change, isPlaying, people, personWith, seatWith, type PartyState } from '@core/party/state'

/** Anyone who is playing may pause the game or let it go on, and so may the owner. */
export function hold(state: PartyState, device: string, paused: boolean): Change {
  if (!isPlaying(state)) return fail('noGame')
  if (seatWith(state, device) === null && device !== state.owner) return fail('notSeated')
  if (paused === (state.held !== null)) return ok(state)
  return ok({ ...state, held: paused ? { player: personWith(state, device)?.id ?? null } : null })
}

/** A pause ends with its game, and when whoever asked for it has left. A locked phone does not end it. */
export function withLiveHold(state: PartyState): PartyState {
  const { held } = state
  if (!held) return state
  const isHeld =
    isPlaying(state) && (held.player === null || people(state).some(({ id }) => id === held.player))
  return isHeld ? state : { ...state, held: null }
}
