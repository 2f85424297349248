import { must } from '@core/base/result'
import type { Match } from '@core/engine/match'
import type { BotSpeed } from '@core/table/shared/timing'
import { start } from './games'
import { deviceIdOf } from './guest-list'
import { addBot, reseated, toLobby } from './lobby'
import { notify } from './news'
import { isNewcomer } from './ownership'
import { dealtIn, devicesOf, withDeviceRenamed } from './person'
import type { PartyPorts } from './ports'
import { addPerson, join, part } from './seating'
import { type Character, ownFace } from './shared/characters'
import { newEvening } from './shared/evening'
import { policyOf } from './shared/policy'
import {
  type Change,
  changePlayers,
  emptyParty,
  isInLobby,
  isPlaying,
  type PartyState,
  people,
  type Player,
} from './state'

/** An unfinished game can be resumed, and so can a table's other people and their score, and whoever has been let in to watch. */
export function isResumable(state: PartyState): boolean {
  const { isShared, sharesScreen, isRunByWindow, keepsOpponents } = policyOf(state)
  const isGuests = (device: string): boolean => !isRunByWindow || device !== state.owner
  const hasGuests =
    (isShared && state.guestList.devices.some(({ id }) => isGuests(id))) ||
    (sharesScreen && people(state).length > 0)
  return isPlaying(state) || hasGuests || (!keepsOpponents && hasScore(state))
}

export function hasScore({ evening, seats, guestList }: PartyState): boolean {
  return evening.games > 0 || [...seats, ...guestList.former].some(({ wins }) => wins > 0)
}

/** A new evening at a table, with the same rules and settings. */
export function clearedParty(previous: PartyState, id: string): PartyState {
  const empty = emptyParty(id, previous.kind, previous.name)
  return {
    ...empty,
    rules: previous.rules,
    settings: { ...previous.settings, locked: empty.settings.locked, open: false },
    ownForfeits: previous.ownForfeits,
    nextPlayerId: previous.nextPlayerId,
  }
}

/** A solo table with its game cleared away, for its person to sit down at again under whatever name they now have. */
export function vacated(solo: PartyState): PartyState {
  const lobby = toLobby(solo)
  return people(lobby).reduce((table, person) => part(table, person), lobby)
}

/** A deserted table with only its newcomers left. Its id and its counters run on, so nothing is taken for a repeat. */
export function startedAfresh(state: PartyState): PartyState {
  const staying = people(state).filter((person) => isNewcomer(state, person))
  const gone = people(state).filter((person) => !staying.includes(person))
  const { id, name, guestList, gameNumber, serial, lineage, settings } = state
  const fresh: PartyState = {
    ...clearedParty(state, id),
    ...{ name, gameNumber, serial, lineage, settings },
    guestList: {
      ...guestList,
      former: guestList.former.filter(({ removal }) => removal).map((person) => ({ ...person, wins: 0 })),
    },
    waiting: staying.map((person) => ({ ...person, wins: 0, firstDevice: person.device })),
    evening: newEvening(state.evening.number + 1),
  }
  return reseated(notify(fresh, gone.flatMap(devicesOf), { kind: 'startedAfresh' }))
}

/** The table with the app's window as this device, in the place of any that it was before. */
export function withWindow(state: PartyState, device: string): PartyState {
  const { owner, guestList } = state
  if (owner === device) return state
  const renamed = changePlayers(state, (player) =>
    player.kind === 'person' ? { ...player, ...withDeviceRenamed(player, owner, device) } : player,
  )
  const devices = [...guestList.devices.filter(({ id }) => id !== owner), { id: device, address: null }]
  return { ...renamed, owner: device, guestList: { ...renamed.guestList, devices } }
}

/** Solo play needs someone to play against: two Normal bots, unless others have been chosen. */
export function withOpponents(state: PartyState): PartyState {
  const withBot = (lobby: PartyState): PartyState => {
    const added = addBot(lobby, 'normal')
    return added.ok ? added.value : lobby
  }
  return policyOf(state).keepsOpponents && state.seats.length === 0 ? withBot(withBot(state)) : state
}

/** What the app's own player brings to a table that they open. */
export interface OwnPlayer {
  /** Empty if they have given none. */
  name: string
  character: Character | null
  botSpeed: BotSpeed | null
  /** The cards are dealt at once, with no lobby. */
  deals: boolean
}

/** Seats the app's own player, unless the party `isResumed` with them in it. A step that is refused is left out. */
export function withOwnPlayer(
  state: PartyState,
  { name, character, botSpeed, deals }: OwnPlayer,
  isResumed: boolean,
  { random, secrets }: Pick<PartyPorts, 'random' | 'secrets'>,
): PartyState {
  const { isShared, sharesScreen, isSet } = policyOf(state)
  const tried = (before: PartyState, change: Change): PartyState => (change.ok ? change.value : before)
  let party =
    botSpeed && !(isShared && isResumed) ? { ...state, settings: { ...state.settings, botSpeed } } : state
  if (isResumed) return party
  party = tried(
    party,
    sharesScreen
      ? addPerson(party, deviceIdOf(secrets.newToken()), name)
      : join(party, must(party.owner), ownFace({ name, character })),
  )
  return (deals || isSet) && isInLobby(party) ? tried(party, start(party, random)) : party
}

/** A party of one, for a lesson, a puzzle or a second try. The other seats are bots. */
export function practiceParty(match: Match, ownSeat: number, device: string, botSpeed: BotSpeed): PartyState {
  const empty = withWindow(emptyParty('practice', 'practice', ''), device)
  const seats = match.game.seats.map((_, seat): Player => {
    const known = { id: seat + 1, name: '', wins: 0 }
    return seat !== ownSeat
      ? { ...known, kind: 'bot', level: 'normal', caretaker: false }
      : dealtIn({ ...known, kind: 'person', firstDevice: device, device })
  })
  return {
    ...empty,
    rules: match.game.rules,
    settings: { ...empty.settings, botSpeed },
    seats,
    nextPlayerId: seats.length + 1,
    gameNumber: 1,
    tables: [{ gameNumber: 1, players: seats.map(({ id }) => id), match, paused: null }],
  }
}
