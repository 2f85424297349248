import { isSameName, nameFault, tidyName } from '@core/base/names'
import { fail, ok } from '@core/base/result'
import { MAX_PLAYERS } from '@core/rules/options'
import {
  changeDevices,
  deviceIn,
  type FormerPerson,
  formerWith,
  withFormer,
  withoutFormer,
} from './guest-list'
import { abandon, reseated } from './lobby'
import { announce, notify, withoutNotice } from './news'
import { asNewcomer } from './ownership'
import { devicesOf, hasOwnCards, type Person } from './person'
import type { Character } from './shared/characters'
import { policyOf } from './shared/policy'
import { MOST_PEOPLE } from './shared/view'
import {
  type Change,
  isDealtIntoPlay,
  isPlaying,
  type PartyState,
  people,
  personWith,
  replacePlayer,
  seatedPeople,
  seatOfPlayer,
} from './state'

/** Several guests may be behind one address, and two of them may share a name. */
const MOST_NAMESAKES = 2
/** At a full party, an address with more places than this gives one up to a guest from elsewhere. */
const FAIR_SHARE = 5

/** Seats a person, or has them wait for the next deal or for room. Joining again takes their cards back from a bot. */
export function join(
  state: PartyState,
  device: string,
  { name: typedName, character }: { name: string; character?: Character | null },
): Change {
  const known = personWith(state, device)
  if (known) return ok(takenBack(state, known))
  const name = tidyName(typedName)
  const fault = nameFault(name)
  if (fault) return fail(fault)

  const former = formerWith(state.guestList, device)
  // The lock does not keep someone out whose place another device gave up.
  const isLetPast = device === state.owner || (former !== undefined && former.device !== device)
  if (policyOf(state).sharesScreen || (state.settings.locked && !isLetPast)) return fail('tableLocked')
  const namesakes = neighboursOf(state, device).filter((person) => isSameName(person.name, name))
  if (namesakes.length >= MOST_NAMESAKES) return fail('nameTaken')
  return admit(asNewcomer(state, device), device, { name, character: character ?? undefined }, former)
}

/** Seats one more of those who share the owner's screen. No token leads to their `device`. */
export function addPerson(
  lobby: PartyState,
  device: string,
  typedName: string,
  character?: Character | null,
): Change {
  if (!policyOf(lobby).sharesScreen) return fail('ownScreens')
  const name = tidyName(typedName)
  const fault = nameFault(name)
  if (fault) return fail(fault)
  // Here the same name is the same person.
  return people(lobby).some((person) => isSameName(person.name, name))
    ? fail('nameTaken')
    : admit(lobby, device, { name, character: character ?? undefined })
}

/** The people at a device's address. Those on the host's own computer are nobody's neighbours. */
function neighboursOf(state: PartyState, device: string): Person[] {
  const addressOf = (id: string): string | null => deviceIn(state.guestList, id)?.address ?? null
  const address = addressOf(device)
  return address === null ? [] : people(state).filter((person) => addressOf(person.device) === address)
}

function admit(
  state: PartyState,
  device: string,
  chosen: Pick<Person, 'name' | 'character'>,
  former?: FormerPerson,
): Change {
  const open = withRoom(state, device)
  if (!open) return fail('tableFull')

  // Removal has ended their tokens, so someone who is let back may be known only by their name.
  const was =
    former ??
    state.guestList.former.find((person) => isLetBack(person) && isSameName(person.name, chosen.name))
  const watcher = deviceIn(state.guestList, device)?.watcher
  const person: Person = {
    kind: 'person',
    id: was?.id ?? watcher?.id ?? open.nextPlayerId,
    ...chosen,
    wins: was?.wins ?? 0,
    firstDevice: former?.firstDevice ?? device,
    device,
    since: open.serial,
  }
  const counted = was
    ? withIdFreed(open, was)
    : { ...open, nextPlayerId: Math.max(open.nextPlayerId, person.id + 1) }
  const guestList = changeDevices(counted.guestList, [device], { notice: undefined, watcher: undefined })
  return ok(reseated({ ...counted, guestList, waiting: [...open.waiting, person] }))
}

const isLetBack = ({ removal }: FormerPerson): boolean =>
  removal !== undefined && (removal.isLifted || removal.addresses.length === 0)

/** A bot may still be playing their old cards under their id. It takes another, and that game is still scored as theirs. */
function withIdFreed(state: PartyState, former: FormerPerson): PartyState {
  const freed = takenBack({ ...state, guestList: withoutFormer(state.guestList, former.id) }, former)
  const caretaker = state.seats.find(({ id }) => id === former.id)
  if (!caretaker) return freed
  const renumbered = { ...caretaker, id: state.nextPlayerId, scoresAs: former.id }
  const seats = state.seats.map((player) => (player === caretaker ? renumbered : player))
  const tables = state.tables.map((table) => ({
    ...table,
    players: table.players.map((id) => (id === caretaker.id ? renumbered.id : id)),
  }))
  return { ...freed, seats, tables, nextPlayerId: renumbered.id + 1 }
}

export function setCharacter(state: PartyState, device: string, character: Character | null): Change {
  const person = personWith(state, device)
  return person
    ? ok(replacePlayer(state, { ...person, character: character ?? undefined }))
    : fail('notSeated')
}

export function assist(state: PartyState, player: number, assisted: boolean): Change {
  const person = people(state).find(({ id }) => id === player)
  return person
    ? ok(replacePlayer(state, { ...person, assisted: assisted || undefined }))
    : fail('noSuchPlayer')
}

export function takenBack(state: PartyState, { id }: Person): PartyState {
  if (!state.handedOver.includes(id)) return state
  return { ...state, handedOver: state.handedOver.filter((other) => other !== id) }
}

export function unlocked(state: PartyState): PartyState {
  if (!state.settings.locked) return state
  return announce({ ...state, settings: { ...state.settings, locked: false } }, { kind: 'unlocked' })
}

/** At a full party whoever vanished first gives way, or else the latest from an address with more than its share. Cards in play hold a seat. */
function withRoom(state: PartyState, device: string): PartyState | null {
  if (people(state).length < (policyOf(state).isShared ? MOST_PEOPLE : MAX_PLAYERS)) return state
  const movable = isPlaying(state) ? state.waiting : people(state)
  const [gone] = state.vanished.flatMap((id) => movable.find((person) => person.id === id) ?? [])
  const isOverShare = (at: string): boolean => neighboursOf(state, at).length > FAIR_SHARE
  const extra = isOverShare(device)
    ? undefined
    : movable.findLast((person) => person.device !== state.owner && isOverShare(person.device))
  const displaced = gone ?? extra
  return displaced ? notify(part(state, displaced), devicesOf(displaced), { kind: 'crowdedOut' }) : null
}

/** A device cannot give up cards that it was not dealt, so it only hands the place back to the one that has them. */
export function leave(state: PartyState, person: Person): PartyState {
  const isBorrowed =
    isDealtIntoPlay(state, person) && !hasOwnCards(person) && person.dealtTo?.includes(person.firstDevice)
  return isBorrowed ? handBack(state, person) : part(state, person)
}

/** Gives a person's place back to their first device, and says so. */
export function handBack(state: PartyState, person: Person): PartyState {
  const { id, name, firstDevice } = person
  const back = replacePlayer(withoutNotice(state, firstDevice), {
    ...person,
    device: firstDevice,
    since: state.serial,
  })
  return announce(takenBack(back, person), { kind: 'seatReturned', player: id, name })
}

/** Takes a person off the table. Their id and their score wait for them. */
export function part(state: PartyState, person: Person, removal?: FormerPerson['removal']): PartyState {
  const { id, name, wins, character, firstDevice, device } = person
  const dealt = seatOfPlayer(state, id)
  const hasScore = (former: number): boolean =>
    state.evening.standings.some((standing) => standing.id === former) ||
    state.seats.some(
      (player) => player.id === former || (player.kind === 'bot' && player.scoresAs === former),
    )
  const former = { kind: 'person', id, name, wins, firstDevice, device, removal } as const
  const parted = { ...state, guestList: withFormer(state.guestList, former, hasScore) }

  if (!dealt) {
    const isOther = (player: { id: number }): boolean => player.id !== id
    return reseated({ ...parted, seats: state.seats.filter(isOther), waiting: state.waiting.filter(isOther) })
  }
  const caretaker = {
    kind: 'bot',
    id,
    name,
    wins,
    character,
    level: 'normal',
    caretaker: true,
    wasOut: dealt.table.match.game.places.includes(dealt.seat),
  } as const
  const left = replacePlayer(parted, caretaker)
  return seatedPeople(left).length > 0 ? left : abandon(left)
}
