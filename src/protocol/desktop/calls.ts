import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Benchmark } from '@core/challenges/shared/benchmark'
import type { EveningReport, KeptEvening } from '@core/library/shared/evenings'
import type { FinishedGame, GameToReplay, History } from '@core/library/shared/history'
import type { Preferences } from '@core/library/shared/preferences'
import type { Progress } from '@core/library/shared/progress'
import type { Challenge } from '@core/party/shared/challenge'
import type { ChallengeKind } from '@core/party/shared/policy'
import type { Review } from '@core/review/shared/review'
import type { Rules } from '@core/rules/presets'
import type { TableInfo } from '../table-info'
import type { GuestPlace, MovedTable, StandbyStatus, TakenTable } from './backup'

export type StorageNotice =
  | { kind: 'newer'; path: string }
  /** `path` is a copy of the file as it was, and `place` the first thing in it that could not be read. */
  | { kind: 'readInPart'; path: string; place: string }
  | { kind: 'damaged' | 'unsaved'; path: string; cause: Cause }

export const OWN_TABLE_KINDS = ['solo', 'hosted', 'pass', 'daily', 'ladder'] as const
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

export interface TableToOpen {
  kind: OwnTableKind
  name: string
  resume: boolean
  /** What a set table is to deal. A game that is waiting there is resumed instead. */
  challenge?: Challenge
}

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
  'playSolo' | 'host' | 'join' | 'leave' | 'rules' | 'settings' | 'keys' | 'toggleSound' | 'history'

/** What a window may ask of the desktop. */
export interface DesktopCalls {
  preferences(): Preferences
  launch(): { notices: StorageNotice[]; systemLanguages: string[] }
  savePreferences(preferences: Preferences): void
  ownTables(): Record<OwnTableKind, OwnTable>
  /** The token makes its bearer the table's owner. `formerPort` is a resumed table's, if it had to give it up. */
  openTable(
    table: TableToOpen,
  ): Result<{ address: string; token: string; formerPort: number | null }, OpenFault | { code: 'notOnOffer' }>
  closeTable(): void
  reachTable(typed: string): Result<FoundTable, ReachFault>
  lookForTables(looking: boolean): void
  openInBrowser(address: string): void
  callAttention(): void

  /** Mirrors the table at this place, if the person is `accepting` now or did before. Gives whether it does. */
  standBy(place: GuestPlace, accepting: boolean): Result<boolean, OpenFault>
  standDown(discarding: boolean): void
  /** Gives false if the host has been heard from again. */
  takeOver(): Result<boolean, OpenFault>
  /** For a host who is leaving. Gives false if the table is still here. */
  handOver(): boolean
  /** Finds out whether the saved hosted table has gone on elsewhere. */
  seekOwnTable(): void

  progress(): Progress
  tryPuzzle(id: string, solved: boolean): void
  /** Counts the game that is waiting at that table as lost. */
  giveUp(kind: ChallengeKind): void
  /** Before any game of the ladder, and then after each. */
  ratings(): number[]
  /** Null until the player has had their own try, or if the bot could not be run. `name` is for its seat. */
  benchmark(date: string, name: string): Benchmark | null
  copy(text: string): void

  keepGame(game: FinishedGame): void
  keepEvening(report: EveningReport): void
  evenings(): KeptEvening[]
  history(): History
  readKept(file: string): Result<GameToReplay, Cause>
  /** A game's finished reviews, by seat. */
  keptReviews(record: object): Record<number, Review>
  keepReview(record: object, seat: number, review: Review): void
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
