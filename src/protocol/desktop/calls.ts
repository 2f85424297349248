// All that passes between the app's window and its main process. Import only types from here into the page or the
// preload, since the table of calls brings its schemas with it.
import * as z from 'zod/mini'
import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Benchmark } from '@core/challenges/shared/daily'
import { seatSchema } from '@core/engine/shared/moves'
import { eveningReportSchema, type KeptEvening } from '@core/library/shared/evenings'
import { finishedGameSchema, type GameToReplay, type History } from '@core/library/shared/history'
import { type Preferences, preferencesSchema } from '@core/library/shared/preferences'
import { type Progress, puzzleIdSchema } from '@core/library/shared/progress'
import { CHARACTERS } from '@core/party/shared/characters'
import { type Challenge, CHALLENGE_KINDS, challengeSchema } from '@core/party/shared/policy'
import {
  type ChangeRefusal,
  type Imported,
  type OwnBook,
  wantedChangeSchema,
} from '@core/regulars/shared/changes'
import { type Review, reviewSchema } from '@core/review/shared/review'
import type { Rules } from '@core/rules/presets'
import { BOT_SPEEDS } from '@core/table/shared/timing'
import type { TableInfo } from '../table-info'
import { guestPlaceSchema, type MovedTable, type StandbyStatus, type TakenTable } from './backup'
import { televisedSchema } from './television'

export type StorageNotice =
  | { kind: 'newer'; path: string }
  /** `path` is a copy of the file as it was, and `place` the first thing in it that could not be read. */
  | { kind: 'readInPart'; path: string; place: string }
  | { kind: 'damaged' | 'unsaved'; path: string; cause: Cause }

const OWN_TABLE_KINDS = ['solo', 'hosted', 'pass', 'daily', 'ladder'] as const
export type OwnTableKind = (typeof OWN_TABLE_KINDS)[number]

/** A table of this computer's, as the home screen tells of it. */
export interface OwnTable {
  resumable: boolean
  unfinished: boolean
  /** How many games its evening has had so far. */
  games: number
  rules: Rules
  people: string[]
  bots: BotLevel[]
  challenge?: Challenge
}

const text = (longest: number): z.ZodMiniString<string> => z.string().check(z.maxLength(longest))

const tableToOpenSchema = z.object({
  kind: z.enum(OWN_TABLE_KINDS),
  name: text(200),
  resume: z.boolean(),
  /** The daily deal or the game of the ladder to deal. A game that is waiting at that table is resumed instead. */
  challenge: z.optional(challengeSchema),
  /** Who is to be seated there. */
  player: z.optional(
    z.object({
      name: text(200),
      character: z.nullable(z.enum(CHARACTERS)),
      botSpeed: z.nullable(z.enum(BOT_SPEEDS)),
      deals: z.boolean(),
    }),
  ),
})
export type TableToOpen = z.infer<typeof tableToOpenSchema>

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
  importBook: takes(z.instanceof(Uint8Array)).gives<Result<Imported | null, Cause>>(),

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
