// Asking for the place of someone who is away. Whatever is approved, their cards go only to the device that had them.
import { nameFault, tidyName } from '@core/base/names'
import { fail, ok } from '@core/base/result'
import { withLinesMerged } from './evening'
import { changeFormer, deviceIn, formerWith, withoutFormer } from './guest-list'
import { reseated } from './lobby'
import { announce, notify, withoutNotice } from './news'
import { asNewcomer, isNewcomer } from './ownership'
import { devicesOf, inNewBrowser, type Person } from './person'
import type { Client, Presence } from './presence'
import { handBack, takenBack } from './seating'
import { policyOf } from './shared/policy'
import type { ClaimView } from './shared/view'
import {
  type Change,
  type Claim,
  claimBy,
  holdsCardsInPlay,
  ownPlaceOf,
  type PartyState,
  people,
  personWith,
  replacePlayer,
  seatOfPlayer,
} from './state'

/** Counting by address stops one from pushing out everyone else's. */
const MOST_CLAIMS = { fromOneAddress: 10, inAll: 30 }

const holderOf = (state: PartyState, player: number): Person | undefined =>
  people(state).find((person) => person.id === player)

/** A device has one person. It can give that one up for another, but not while they sit in a game or are in use elsewhere. */
function mayClaim(state: PartyState, device: string): boolean {
  const own = personWith(state, device)
  return !ownPlaceOf(state, device) && !(own && seatOfPlayer(state, own.id))
}

function withClaims(state: PartyState, isKept: (claim: Claim) => boolean): PartyState {
  return reseated({ ...state, claims: state.claims.filter(isKept) })
}

/** Asks for the place of someone who is away, or stops asking. */
export function claim(
  state: PartyState,
  presence: Presence,
  client: Client,
  player: number | null,
  name = '',
): Change {
  const { device, connection } = client
  const ownPlace = ownPlaceOf(state, device)
  if (ownPlace?.id === player) return ok(takeOwnPlace(state, ownPlace, client))
  if (!mayClaim(state, device)) return fail('alreadySeated')
  if (player === (claimBy(state, device)?.player ?? null)) return ok(state)
  if (player === null) return ok(withClaims(state, (other) => other.device !== device))

  const holder = holderOf(state, player)
  if (!holder) return fail('noSuchPlayer')
  // The app's own window cannot lose its token.
  const { isRunByWindow, sharesScreen } = policyOf(state)
  if (presence.isHere(holder) || sharesScreen || (isRunByWindow && holder.device === state.owner))
    return fail('seatInUse')
  // The table's own name for someone counts before the one that they give.
  const own = personWith(state, device)
  const goesBy = own?.name ?? tidyName(name)
  const asker = { name: nameFault(goesBy) ? null : goesBy, address: connection.address }
  const asked = { id: state.serial, player, device, asker }
  const isOnlyPerson = people(state).every((person) => person === holder || person === own)
  if (isOnlyPerson && isSameDevice(state, presence, holder, client))
    return ok(givePlace(state, asked, holder, true))

  const others = state.claims.filter((other) => other.device !== device)
  const dropped = others
    .filter((other) => other.asker.address === connection.address)
    .slice(0, 1 - MOST_CLAIMS.fromOneAddress)
  const claims = [...others.filter((other) => !dropped.includes(other)), asked].slice(-MOST_CLAIMS.inAll)
  return ok(reseated({ ...state, claims, serial: state.serial + 1 }))
}

function isSameDevice(state: PartyState, presence: Presence, holder: Person, client: Client): boolean {
  const { device, connection, arrivedAt } = client
  const person = (personWith(state, device) ?? formerWith(state.guestList, device))?.id
  const arrival = { address: connection.address, arrivedAt, person }
  return presence.addresses.isSameDevice(holder.id, presence.awaySince(holder), arrival)
}

/** A claim lapses when its seat's holder is back or gone, and when its asker has been dealt other cards or removed. */
export function withLiveClaims(state: PartyState, presence: Presence): PartyState {
  const isLive = ({ player, device }: Claim): boolean => {
    const holder = holderOf(state, player)
    const isAsking = mayClaim(state, device) && !deviceIn(state.guestList, device)?.isEnded
    return holder !== undefined && !presence.isHere(holder) && isAsking
  }
  return state.claims.every(isLive) ? state : withClaims(state, isLive)
}

/** A claim as it is put to the devices that may answer it. */
export interface OpenClaim {
  claim: ClaimView
  judges: string[]
}

/** The owner answers a claim, unless it is for their place or from their address. Then any other player may. */
function judgesOf(state: PartyState, presence: Presence, holder: Person, asker: Client): string[] {
  const isApart = (device: string): boolean =>
    presence.clientWith(device)?.connection.address !== asker.connection.address
  const { owner } = state
  if (owner !== null && !devicesOf(holder).includes(owner) && isApart(owner)) return [owner]
  const others = people(state).filter((person) => presence.isHere(person) && !isNewcomer(state, person))
  return others.map(({ device }) => device).filter(isApart)
}

/** The claims whose askers are here. */
export function openClaims(state: PartyState, presence: Presence): OpenClaim[] {
  return state.claims.flatMap(({ id, player, device, asker }) => {
    const [holder, client] = [holderOf(state, player), presence.clientWith(device)]
    if (!holder || !client) return []
    const withCards = holdsCardsInPlay(state, holder) && isSameDevice(state, presence, holder, client)
    const claim: ClaimView = { id, player, asker, gives: withCards ? 'cards' : 'place' }
    return { claim, judges: judgesOf(state, presence, holder, client) }
  })
}

export function settleClaim(
  state: PartyState,
  presence: Presence,
  { device, connection }: Client,
  id: number,
  approve: boolean,
): Change {
  const asked = state.claims.find((other) => other.id === id)
  const [holder, asker] = asked ? [holderOf(state, asked.player), presence.clientWith(asked.device)] : []
  if (asker?.connection.address === connection.address) return fail('ownClaim')
  if (!asked || !holder || !asker || !judgesOf(state, presence, holder, asker).includes(device))
    return fail(device === state.owner ? 'noSuchClaim' : 'ownerOnly')
  if (!approve) return ok(withClaims(state, (other) => other !== asked))
  return ok(givePlace(state, asked, holder, isSameDevice(state, presence, holder, asker)))
}

function givePlace(state: PartyState, { device, asker }: Claim, holder: Person, isSame: boolean): PartyState {
  const { freed, wins } = withDeviceFreed(state, device, holder)
  const moved = isSame ? inNewBrowser(holder, device) : { ...holder, device }
  const person = { ...moved, wins: holder.wins + wins, since: state.serial }
  let given = replacePlayer(takenBack(withoutNotice(freed, device), holder), person)
  if (isSame && state.owner === holder.device) given = { ...given, owner: device }
  if (!isSame || isNewcomer(state, holder)) given = asNewcomer(given, device)

  const withCards = holdsCardsInPlay(state, person)
  const told = announce(given, {
    kind: 'seatGiven',
    player: holder.id,
    name: holder.name,
    to: asker,
    withCards,
  })
  return withClaims(
    notify(told, [holder.device], { kind: 'seatTaken', by: asker }),
    (other) => other.player !== holder.id && other.device !== device,
  )
}

/** Someone who joined anew before asking for their old place gives the new one up, and brings its score. */
function withDeviceFreed(
  state: PartyState,
  device: string,
  holder: Person,
): { freed: PartyState; wins: number } {
  const own = personWith(state, device) ?? formerWith(state.guestList, device)
  if (!own) return { freed: state, wins: 0 }
  if (own.firstDevice !== device) {
    const freed = personWith(state, device)
      ? handBack(state, own)
      : { ...state, guestList: changeFormer(state.guestList, { ...own, device: own.firstDevice }) }
    return { freed, wins: 0 }
  }
  const without = <Item>(items: Item[]): Item[] => items.filter((item) => item !== own)
  const guestList = withoutFormer(state.guestList, own.id)
  return {
    freed: {
      ...state,
      guestList,
      evening: withLinesMerged(state.evening, own.id, holder),
      seats: without(state.seats),
      waiting: without(state.waiting),
    },
    wins: own.wins,
  }
}

/** A person's first device needs nobody's approval. The token of the device that had their place ends. */
export function takeOwnPlace(state: PartyState, holder: Person, { device, connection }: Client): PartyState {
  // After a hand-over the other device may be the host's own window, which goes on running the table.
  const isWindow = state.owner === holder.device && policyOf(state).isRunByWindow
  const owner = state.owner === holder.device && !isWindow ? device : state.owner
  const told = { ...handBack(state, holder), owner }
  return notify(
    told,
    [holder.device],
    { kind: 'seatTaken', by: { name: holder.name, address: connection.address } },
    !isWindow,
  )
}

/** A first device that comes back has to ask for its place only if the other is using it: is connected, or has cards in play. */
export function withOwnPlaceIfFree(state: PartyState, presence: Presence, client: Client): PartyState {
  const holder = ownPlaceOf(state, client.device)
  const isFree = holder && !presence.isHere(holder) && !holdsCardsInPlay(state, holder)
  return isFree ? takeOwnPlace(state, holder, client) : state
}
