import { fail, must, ok } from '@core/base/result'
import { replay } from '@core/engine/match'
import { policyOf } from '@core/party/shared/policy'
import { type Change, isPlaying, replacePlayer, type PartyState } from '@core/party/state'

/** Taking back makes a step happen twice. A game, its epoch and a step together name one position. */
export const epochOf = ({ match }: PartyState): number => match?.record.takeBacks ?? 0

/** The step at which this seat chose its last move, or null if that cannot be gone back to. */
export function stepBack(state: PartyState, seat: number | null): number | null {
  const { match, evening, eveningBefore } = state
  if (!match || !policyOf(state).takesBack) return null
  // The standings of an evening that has ended are final.
  if (!isPlaying(state) && (!eveningBefore || evening.isOver)) return null
  const step = match.record.moves.findLastIndex((move) => move.seat === seat)
  return step < 0 ? null : step
}

/** Undoes a seat's last move and all that followed it, and marks the record for good. */
export function takeBack(state: PartyState, seat: number): Change {
  const step = stepBack(state, seat)
  if (step === null) return fail('noTakeBack')
  const { record } = must(state.match)
  const earlier = replay({ ...record, moves: record.moves.slice(0, step), takeBacks: epochOf(state) + 1 })
  if (!earlier.ok) return fail('hostFault')
  return ok({ ...(isPlaying(state) ? state : unscored(state)), match: earlier.value })
}

function unscored({ eveningBefore, ...state }: PartyState): PartyState {
  const winner = must(state.seats[must(state.match?.game.places[0])])
  return { ...replacePlayer(state, { ...winner, wins: winner.wins - 1 }), evening: must(eveningBefore) }
}
