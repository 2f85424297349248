import { addBot, reseated, toLobby } from './lobby'
import { notify } from './news'
import { isNewcomer } from './ownership'
import { devicesOf, type Person, withDeviceRenamed } from './person'
import { part } from './seating'
import { newEvening } from './shared/evening'
import { policyOf } from './shared/policy'
import { emptyParty, isPlaying, people, type PartyState } from './state'

/** An unfinished game can be resumed, and so can a table's other people and their score, and whoever has been let in to watch. */
export function isResumable(state: PartyState): boolean {
  const { isShared, sharesScreen, isRunByWindow, keepsOpponents } = policyOf(state)
  const isGuests = (device: string): boolean => !isRunByWindow || device !== state.owner
  const hasGuests =
    (isShared && state.party.devices.some(({ id }) => isGuests(id))) ||
    (sharesScreen && people(state).length > 0)
  return isPlaying(state) || hasGuests || (!keepsOpponents && hasScore(state))
}

export function hasScore({ evening, seats, party }: PartyState): boolean {
  return evening.games > 0 || [...seats, ...party.former].some(({ wins }) => wins > 0)
}

/** A new evening at a table, with the same rules and settings. */
export function clearedTable(previous: PartyState, id: string): PartyState {
  const empty = emptyParty(id, previous.kind, previous.name)
  return {
    ...empty,
    rules: previous.rules,
    settings: { ...previous.settings, locked: empty.settings.locked, open: false },
    nextPlayerId: previous.nextPlayerId,
  }
}

/** A solo table with its game cleared away, for its person to sit down at again under whatever name they now have. */
export function vacated(solo: PartyState): PartyState {
  const lobby = toLobby({ ...solo, held: null })
  return people(lobby).reduce((table, person) => part(table, person), lobby)
}

/** A deserted table with only its newcomers left. Its id and its counters run on, so nothing is taken for a repeat. */
export function startedAfresh(state: PartyState): PartyState {
  const staying = people(state).filter((person) => isNewcomer(state, person))
  const gone = people(state).filter((person) => !staying.includes(person))
  const { id, name, party, gameNumber, serial, lineage, settings } = state
  const fresh: PartyState = {
    ...clearedTable(state, id),
    ...{ name, gameNumber, serial, lineage, settings },
    party: {
      ...party,
      former: party.former.filter(({ removal }) => removal).map((person) => ({ ...person, wins: 0 })),
    },
    waiting: staying.map((person) => ({ ...person, wins: 0, firstDevice: person.device })),
    evening: newEvening(state.evening.number + 1),
  }
  return reseated(notify(fresh, gone.flatMap(devicesOf), { kind: 'startedAfresh' }))
}

/** The table with the app's window as this device, in the place of any that it was before. */
export function withWindow(state: PartyState, device: string): PartyState {
  const { owner, party } = state
  if (owner === device) return state
  const renamed = <Named extends Person>(person: Named): Named => withDeviceRenamed(person, owner, device)
  const devices = party.devices.filter(({ id }) => id !== owner)
  return {
    ...state,
    owner: device,
    seats: state.seats.map((player) => (player.kind === 'person' ? renamed(player) : player)),
    waiting: state.waiting.map(renamed),
    party: {
      ...party,
      devices: [...devices, { id: device, address: null }],
      former: party.former.map(renamed),
    },
  }
}

/** Solo play needs someone to play against: two Normal bots, unless others have been chosen. */
export function withOpponents(state: PartyState): PartyState {
  const withBot = (lobby: PartyState): PartyState => {
    const added = addBot(lobby, 'normal')
    return added.ok ? added.value : lobby
  }
  return policyOf(state).keepsOpponents && state.seats.length === 0 ? withBot(withBot(state)) : state
}
