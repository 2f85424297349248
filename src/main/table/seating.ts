import { nameFault } from '@shared/names'
import { fail, ok } from '@shared/result'
import { MAX_PLAYERS } from '@shared/rules'
import { inLobby, toLobby } from './lobby'
import {
  type Change,
  people,
  type Person,
  personWith,
  replacePlayer,
  seatedPeople,
  type TableState,
} from './state'

/** Seats a person, or has them wait for the next deal or for room. Joining again changes nothing. */
export function join(state: TableState, token: string, typedName: string): Change {
  if (personWith(state, token)) return ok(state)
  const name = typedName.trim()
  const fault = nameFault(name)
  if (fault) return fail(fault)
  if (state.settings.locked && token !== state.owner) return fail('tableLocked')
  if (people(state).length >= MAX_PLAYERS) return fail('tableFull')

  const person: Person = { kind: 'person', id: state.nextPlayerId, name, wins: 0, token }
  const joined = { ...state, waiting: [...state.waiting, person], nextPlayerId: person.id + 1 }
  return ok(state.played ? joined : toLobby(joined))
}

/** Takes a player off the table for good. Mid-game a caretaker plays out their cards. */
export function remove(state: TableState, id: number): Change {
  const unseat = (from: TableState): TableState => ({
    ...from,
    seats: from.seats.filter((player) => player.id !== id),
    waiting: from.waiting.filter((player) => player.id !== id),
  })
  const player = [...state.seats, ...state.waiting].find((other) => other.id === id)
  if (!player) return fail('noSuchPlayer')
  if (player.kind === 'bot') return inLobby(state, (lobby) => ok(unseat(lobby)))
  if (!state.played) return ok(toLobby(unseat(state)))
  if (state.waiting.includes(player)) return ok(unseat(state))

  const { name, wins } = player
  const left = replacePlayer(state, { kind: 'bot', id, name, wins, level: 'normal', caretaker: true })
  return ok(seatedPeople(left).length > 0 ? left : toLobby(left))
}
