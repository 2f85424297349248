import { changeDevices, deviceIn } from './guest-list'
import type { News, Notice } from './shared/news'
import { type PartyState, personWith } from './state'

const MOST_NEWS = 40

type Unnumbered<Item = News> = Item extends News ? Omit<Item, 'id'> : never

/** Adds news for the whole table, in place of earlier news that it outdates. */
export function announce(state: PartyState, item: Unnumbered): PartyState {
  const outdates = (earlier: News): boolean =>
    item.kind === 'timedOut'
      ? earlier.kind === 'timedOut' && earlier.player === item.player
      : item.kind !== 'seatGiven' && item.kind !== 'seatReturned' && earlier.kind === item.kind
  const news = [...state.news.filter((earlier) => !outdates(earlier)), { ...item, id: state.serial }]
  return { ...state, news: news.slice(-MOST_NEWS), serial: state.serial + 1 }
}

/** Leaves word for some devices alone of why they have lost their place. With `isEnded`, their tokens go too. */
export function notify(
  state: PartyState,
  devices: string[],
  why: Unnumbered<Notice>,
  isEnded?: boolean,
): PartyState {
  const guestList = changeDevices(state.guestList, devices, { notice: { ...why, id: state.serial }, isEnded })
  return { ...state, guestList, serial: state.serial + 1 }
}

/** For a device that has a place again. */
export function withoutNotice(state: PartyState, device: string): PartyState {
  return { ...state, guestList: changeDevices(state.guestList, [device], { notice: undefined }) }
}

function noticesFor({ guestList }: PartyState, device: string): News[] {
  const notice = deviceIn(guestList, device)?.notice
  return notice ? [notice] : []
}

/** The news for this device, from the id `first` on. */
export function newsFor(state: PartyState, device: string, first: number): News[] {
  return [...state.news, ...noticesFor(state, device)].filter(({ id }) => id >= first)
}

/** All that a device may have missed. A watcher has missed nothing. */
export function newsSinceJoining(state: PartyState, device: string): News[] {
  const person = personWith(state, device)
  const hasPlace = person !== undefined || device === state.owner
  return hasPlace ? newsFor(state, device, person?.since ?? 0) : noticesFor(state, device)
}
