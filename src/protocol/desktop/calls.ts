// All that passes between the app's window and its main process. Import only types from here into the page or the
// preload, since the table of calls brings its schemas with it.
import * as z from 'zod/mini'
import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { Benchmark } from '@core/challenges/shared/daily'
import { seatSchema } from '@core/engine/shared/moves'
import { eveningReportSchema, type KeptEvening } from '@core/library/shared/evenings'
import { finishedGameSchema, type GameToReplay, type History } from '@core/library/shared/history'
import { type OwnTable, type OwnTableKind, tableToOpenSchema } from '@core/library/shared/own-tables'
import { type Preferences, preferencesSchema } from '@core/library/shared/preferences'
import { type Progress, puzzleIdSchema } from '@core/library/shared/progress'
import type { Imported, StorageNotice } from '@core/library/shared/store'
import { type Wifi, wifiSchema } from '@core/party/shared/network'
import { CHALLENGE_KINDS } from '@core/party/shared/policy'
import {
  type ChangeRefusal,
  type Imported as ImportedToBook,
  type OwnBook,
  wantedChangeSchema,
} from '@core/regulars/shared/changes'
import { type Review, reviewSchema } from '@core/review/shared/review'
import type { TableInfo } from '../table-info'
import { guestPlaceSchema, type MovedTable, type StandbyStatus, type TakenTable } from './backup'
import { televisedSchema } from './television'

export type { OwnTable, OwnTableKind, StorageNotice }

const text = (longest: number): z.ZodMiniString<string> => z.string().check(z.maxLength(longest))

export type OpenFault =
  | { code: 'saveInUse'; pid: number }
  | { code: 'portTaken'; port: number }
  | { code: 'cannotListen'; host: string; cause: string }
  /** The saved table is being played on another computer. */
  | { code: 'movedOn' }

/** A table that answered at `address`, which is an IP address and a port. `info` is null for another protocol. */
export interface FoundTable {
  address: string
  info: TableInfo | null
}

export type ReachFault =
  | 'badAddress'
  | 'unknownHost'
  | 'nothingThere'
  | 'noAnswer'
  | 'noNetwork'
  | 'hostDown'
  | 'forbidden'
  | 'localNetworkDenied'
  | 'notATable'

export interface Nearby {
  tables: FoundTable[]
  /** Why tables cannot be found by themselves. A typed address may still work. */
  trouble: 'noNetwork' | 'mdnsBlocked' | 'localNetworkDenied' | null
}

export type MenuCommand =
  | 'playSolo'
  | 'host'
  | 'join'
  | 'leave'
  | 'rules'
  | 'settings'
  | 'keys'
  | 'toggleSound'
  | 'history'
  | 'television'

/** A row of `CALLS`. `answer` is never set: it only carries the type. */
interface Call<Args, Answer> {
  args: z.ZodMiniType<Args>
  answer?: Answer
}

type Outputs<Schemas> = { [Index in keyof Schemas]: z.output<Schemas[Index]> }

function takes<Schemas extends z.ZodMiniType[]>(
  ...schemas: Schemas
): { gives<Answer>(): Call<Outputs<Schemas>, Answer>; givesNothing(): Call<Outputs<Schemas>, void> } {
  // The types of `z.tuple` cannot follow a list of unknown length.
  const args = z.tuple(schemas as unknown as []) as unknown as z.ZodMiniType<Outputs<Schemas>>
  return { gives: () => ({ args }), givesNothing: () => ({ args }) }
}

const gameRecord: z.ZodMiniType<object> = z.looseObject({})

/**
 * What a window may ask of the main process. The page's types, the checks before each handler and the preload's
 * functions all come from these rows. A window shows other people's text, so what it sends is checked like any other input.
 */
export const CALLS = {
  launch: takes().gives<{ notices: StorageNotice[]; systemLanguages: string[] }>(),
  callAttention: takes().givesNothing(),
  copy: takes(text(1000)).givesNothing(),
  /** Opens a second window that watches this party, or brings it forward if it is open. */
  showTelevision: takes(televisedSchema).givesNothing(),
  closeTelevision: takes().givesNothing(),

  ownTables: takes().gives<Record<OwnTableKind, OwnTable>>(),
  /** The token makes its bearer the table's owner. `formerPort` is a resumed table's, if it had to give it up. */
  openTable:
    takes(tableToOpenSchema).gives<
      Result<
        { address: string; token: string; formerPort: number | null },
        OpenFault | { code: 'notOnOffer' }
      >
    >(),
  closeTable: takes().givesNothing(),
  /** Counts the game that is waiting at that table as lost. */
  giveUp: takes(z.enum(CHALLENGE_KINDS)).givesNothing(),
  /** Takes a date and a name for the bot's seat. Null until the player has had their own try, or if the bot could not be run. */
  benchmark: takes(z.iso.date(), text(200)).gives<Benchmark | null>(),

  /** Takes an address as it was typed. */
  reachTable: takes(z.string()).gives<Result<FoundTable, ReachFault>>(),
  /** Starts or stops the search, whose results come as `nearby`. */
  lookForTables: takes(z.boolean()).givesNothing(),
  openInBrowser: takes(z.string().check(z.regex(/^([\d.]+|\[[\da-f:]+\]):\d+$/))).givesNothing(),

  keptWifi: takes().gives<Wifi | null>(),
  /** Null forgets it. Gives false if this computer has no safe place for a password. */
  keepWifi: takes(z.nullable(wifiSchema)).gives<boolean>(),

  /** Mirrors the table at this place, if the person accepts now (the flag) or did before. Gives whether it does. */
  standBy: takes(guestPlaceSchema, z.boolean()).gives<Result<boolean, OpenFault>>(),
  /** Stops mirroring. The flag discards the copy too. */
  standDown: takes(z.boolean()).givesNothing(),
  /** Gives false if the host has been heard from again. */
  takeOver: takes().gives<Result<boolean, OpenFault>>(),
  /** For a host who is leaving. Gives false if the table is still here. */
  handOver: takes().gives<boolean>(),
  /** Finds out whether the saved hosted table has gone on elsewhere. */
  seekOwnTable: takes().givesNothing(),

  /** Takes the id of the evening that this app is hosting. Null if the book cannot be read. */
  readBook: takes(z.nullable(text(200))).gives<OwnBook | null>(),
  /** Takes a year, or null for all time, and then the same id. */
  bookAsCsv: takes(z.nullable(z.int()), z.nullable(text(200))).gives<string | null>(),
  changeBook: takes(wantedChangeSchema).gives<ChangeRefusal | null>(),
  undoBookChange: takes(z.string()).gives<ChangeRefusal | null>(),
  exportBook: takes().gives<string>(),
  /** Null if the disk would not take it. */
  importBook: takes(z.instanceof(Uint8Array)).gives<Result<ImportedToBook | null, Cause>>(),

  // `PlayerStore` describes the rest.
  preferences: takes().gives<Preferences>(),
  savePreferences: takes(preferencesSchema).givesNothing(),
  progress: takes().gives<Progress>(),
  tryPuzzle: takes(puzzleIdSchema, z.boolean()).givesNothing(),
  ratings: takes().gives<number[]>(),
  keepGame: takes(finishedGameSchema).givesNothing(),
  history: takes().gives<History>(),
  readKept: takes(z.string()).gives<Result<GameToReplay, Cause>>(),
  keepEvening: takes(eveningReportSchema).givesNothing(),
  evenings: takes().gives<KeptEvening[]>(),
  keepReview: takes(gameRecord, seatSchema, reviewSchema).givesNothing(),
  keptReviews: takes(gameRecord).gives<Record<number, Review>>(),
  exportAll: takes().gives<string>(),
  importAll: takes(z.instanceof(Uint8Array)).gives<Result<Imported, Cause>>(),
}

/** Each row of `CALLS` as a function. */
export type DesktopCalls = {
  [Name in keyof typeof CALLS]: (typeof CALLS)[Name] extends Call<infer Args extends unknown[], infer Answer>
    ? (...args: Args) => Answer
    : never
}

/** What the desktop tells a window. */
export interface DesktopNews {
  menu: MenuCommand
  nearby: Nearby
  notice: StorageNotice
  standby: StandbyStatus | null
  tookOver: TakenTable
  moved: MovedTable
  progress: Progress
}

type Remote<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Answer>
    : never
}

/** The preload's `window.desktop`. */
export interface Desktop extends Remote<DesktopCalls> {
  /** How far the window is zoomed: 2 at 200%. */
  zoom(): number
  /** Returns a function that stops listening. */
  on<Topic extends keyof DesktopNews>(topic: Topic, listener: (news: DesktopNews[Topic]) => void): () => void
}
