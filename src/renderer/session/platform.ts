// What this page can do where it runs. A capability is undefined where there is none, so a screen asks for the one that
// it needs, and never whether it is in Electron. The desktop app provides them all, and the web game those that
// need no network.
import type { Channel } from '@core/host/shared/channel'
import type { PlayerStore } from '@core/library/shared/store'
import type { Desktop } from '@protocol/desktop/calls'
import { desktopStore, pageStore } from './player-store'

const desktop = (window as { desktop?: Desktop }).desktop

/** The page is a browser's tab, with a Back button, other tabs beside it and a screen that may dim. */
export const isInBrowser = !desktop

/** The page is the static site, which runs its own tables and can reach no others. */
export const isWebGame = import.meta.env.MODE === 'web'

/** Where the player's own data is kept. */
export let playerStore = desktop ? desktopStore(desktop) : pageStore()

/** Running tables on this device. */
export type Hosting = Pick<Desktop, 'ownTables' | 'openTable' | 'closeTable' | 'giveUp' | 'benchmark'> & {
  /** For tables that run in the page. Any other is reached at its address. */
  connect?(): Channel
}
export let hosting: Hosting | undefined = desktop

/** Wherever there is `hosting`, there is this. */
export let copyText: Desktop['copy'] | undefined = desktop?.copy

export interface PageServices {
  playerStore: PlayerStore
  hosting: Hosting
  copyText: Desktop['copy']
}

/** The web game calls this before any store or screen exists. Its services load late, so that no guest fetches them. */
export function provideServices(services: PageServices): void {
  ;({ playerStore, hosting, copyText } = services)
}

/** A page that cannot host belongs to the table that served it, and has nowhere else to go. */
export const hasHomeScreen = Boolean(desktop) || isWebGame

/** Finding and joining any table on the network, and hosting one there. */
export const lan: Pick<Desktop, 'reachTable' | 'lookForTables' | 'openInBrowser' | 'on'> | undefined = desktop

/** A safe place for the Wi-Fi's password. */
export const keychain: Pick<Desktop, 'keptWifi' | 'keepWifi'> | undefined = desktop

/** This computer's own book of regulars. */
export type Bookkeeping = Pick<
  Desktop,
  'readBook' | 'bookAsCsv' | 'changeBook' | 'undoBookChange' | 'exportBook' | 'importBook'
>
export const bookkeeping: Bookkeeping | undefined = desktop

/** Keeping a backup of someone else's table, and moving a table from one host to another. */
export type Standby = Pick<Desktop, 'standBy' | 'standDown' | 'takeOver' | 'handOver' | 'seekOwnTable' | 'on'>
export const standby: Standby | undefined = desktop

/** The window around the page: its launch, its menu, its place in the task bar, the clipboard and a second window. */
export type AppWindow = Pick<
  Desktop,
  'launch' | 'callAttention' | 'copy' | 'showTelevision' | 'closeTelevision' | 'on'
>
export const appWindow: AppWindow | undefined = desktop
