// Which table of a round each client is shown.
import { fail, ok } from '@core/base/result'
import { isInPlay, type TableState } from '@core/table/state'
import type { Client } from './presence'
import {
  type Change,
  isInLobby,
  isPlaying,
  isStillIn,
  type PartyState,
  personWith,
  seatOfPlayer,
} from './state'

/** The table that this device's person was dealt in at. */
export function ownTableOf(state: PartyState, device: string): TableState | undefined {
  const person = personWith(state, device)
  return person && seatOfPlayer(state, person.id)?.table
}

/**
 * Someone who was dealt in is brought back to their own table by each deal, by the end of their game and by the end of the round,
 * so that they miss no result. Anyone else stays where they asked to be.
 */
function occasionFor(state: PartyState, device: string): string {
  const own = ownTableOf(state, device)
  return own ? [state.gameNumber, isInPlay(own), isPlaying(state)].join() : ''
}

export function tableShownTo(state: PartyState, { device, watching }: Client): TableState | undefined {
  if (state.tables.length < 2) return state.tables[0]
  const isWatching = watching?.occasion === occasionFor(state, device) && !isStillIn(state, device)
  return (isWatching && state.tables[watching.table - 1]) || ownTableOf(state, device) || state.tables[0]
}

/** Null goes back to the client's own table. A television may ask in the lobby for a table that is yet to be dealt. */
export function watch(state: PartyState, client: Client, table: number | null): Change {
  const isElsewhere = table !== null && state.tables[table - 1] !== ownTableOf(state, client.device)
  if (isElsewhere && isStillIn(state, client.device)) return fail('stillPlaying')
  if (table !== null && !isInLobby(state) && table > state.tables.length) return fail('noSuchTable')
  client.watching = table === null ? undefined : { table, occasion: occasionFor(state, client.device) }
  return ok(state)
}
