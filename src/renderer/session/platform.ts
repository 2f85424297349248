// What this page can do where it runs. A capability is undefined where there is none, so a screen asks for the one that
// it needs, and never whether it is in Electron. Today the desktop app provides them all.
import type { Desktop } from '@protocol/desktop/calls'
import { desktopStore, pageStore } from './player-store'

const desktop = (window as { desktop?: Desktop }).desktop

/** The page is a browser's tab, with a Back button, other tabs beside it and a screen that may dim. */
export const isInBrowser = !desktop

/** Where the player's own data is kept. */
export const playerStore = desktop ? desktopStore(desktop) : pageStore()

/** Running tables on this device. */
export type Hosting = Pick<Desktop, 'ownTables' | 'openTable' | 'closeTable' | 'giveUp' | 'benchmark'>
export const hosting: Hosting | undefined = desktop

/** A page that cannot host belongs to the table that served it, and has nowhere else to go. */
export const hasHomeScreen = Boolean(hosting)

/** Finding and joining any table on the network. */
export const lan: Pick<Desktop, 'reachTable' | 'lookForTables' | 'openInBrowser' | 'on'> | undefined = desktop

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
