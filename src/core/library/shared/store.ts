import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { Review } from '@core/review/shared/review'
import type { EveningReport, KeptEvening } from './evenings'
import type { FinishedGame, GameToReplay, History } from './history'
import type { Preferences } from './preferences'
import type { Progress } from './progress'

export type StorageNotice =
  | { kind: 'newer'; path: string }
  /** `path` is a copy of the file as it was, and `place` the first thing in it that could not be read. */
  | { kind: 'readInPart'; path: string; place: string }
  | { kind: 'damaged' | 'unsaved'; path: string; cause: Cause }

export type Notify = (notice: StorageNotice) => void

/** How much an import has added. `results` are those of puzzles, daily deals and the ladder. */
export interface Imported {
  games: number
  evenings: number
  results: number
}

/** The most that an import may be, which is room for about ten thousand games. */
export const MOST_IMPORTED_MIB = 64

/** Where one player's own data is kept. Screens know only this, and not whether it is files or a browser's storage. */
export interface PlayerStore {
  preferences(): Promise<Preferences>
  savePreferences(preferences: Preferences): Promise<void>
  /** For a store that another page can write to. */
  onPreferencesChanged?(listener: (preferences: Preferences) => void): void

  /**
   * Calls the listener as soon as the progress has been read, and again when a table has added a result to it.
   * Null stands for none, which spares a guest's first download the schema of an empty one.
   */
  watchProgress(listener: (progress: Progress | null) => void): void
  tryPuzzle(id: string, solved: boolean): Promise<void>
  /** The rating before any game of the ladder, and then after each. */
  ratings(): Promise<number[]>

  /** Missing from a store that keeps no past games. */
  archive?: ArchiveStore
}

/** Past games, their reviews and their evenings. */
export interface ArchiveStore {
  keepGame(game: FinishedGame): Promise<void>
  history(): Promise<History>
  /** `file` is the name that the history lists the game by. */
  readKept(file: string): Promise<Result<GameToReplay, Cause>>
  keepEvening(report: EveningReport): Promise<void>
  evenings(): Promise<KeptEvening[]>
  keepReview(record: object, seat: number, review: Review): Promise<void>
  /** A game's finished reviews, by seat. */
  keptReviews(record: object): Promise<Record<number, Review>>
  /** The games, the evenings and the progress, as the text of one file. */
  exportAll(): Promise<string>
  /** Adds whatever is new in such a file, or nothing if any of it cannot be read. */
  importAll(bytes: Uint8Array<ArrayBuffer>): Promise<Result<Imported, Cause>>
}
