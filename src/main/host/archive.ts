import type { Cause } from '@core/base/cause'
import { ok, type Result } from '@core/base/result'
import { toReplay } from '@core/library/kept-game'
import { isWorthKeeping, reportAt } from '@core/library/shared/evenings'
import { type FinishedGame, finishedGame, type GameToReplay } from '@core/library/shared/history'
import type { Evening } from '@core/party/shared/evening'
import { policyOf } from '@core/party/shared/policy'
import { isPlaying, type PartyState, playersAt, seatWith, walkedOut } from '@core/party/state'
import { botInfo } from '@core/party/views'
import { isInPlay } from '@core/table/state'
import type { StorageNotice } from '@protocol/desktop/calls'
import { KeptEvenings } from '@main/storage/evenings'
import { GameHistory } from '@main/storage/history'
import { ReviewCache } from '@main/storage/reviews'

export interface ArchivePorts {
  dataDir: string
  release: string
  notify(notice: StorageNotice): void
}

/** All that the app keeps of past games. The page replays and reviews them. */
export class Archive {
  readonly history: GameHistory
  readonly evenings: KeptEvenings
  readonly reviews: ReviewCache
  private observed: Evening | null = null

  constructor({ dataDir, release, notify }: ArchivePorts) {
    this.history = new GameHistory(dataDir, notify)
    this.evenings = new KeptEvenings(dataDir, notify)
    this.reviews = new ReviewCache(dataDir, release)
  }

  keep(game: FinishedGame): void {
    // Listing indexes the new game now, so that the history never has a backlog to replay when it is opened.
    if (this.history.keep(game)) this.history.list()
  }

  /**
   * Keeps the games and evenings that no window does. To be told of a party's every change. The app's window keeps its
   * player's own game, with their seat.
   */
  observe(state: PartyState, now = new Date()): void {
    const { evening, owner } = state
    if (evening === this.observed) return
    this.observed = evening
    const windowsOwn = policyOf(state).isRunByWindow ? seatWith(state, owner ?? '')?.table : undefined
    for (const table of state.tables.filter((table) => !isInPlay(table) && table !== windowsOwn)) {
      const seats = playersAt(state, table).map((player) =>
        player.kind === 'bot' ? botInfo(player) : { id: player.id, level: null, cover: null },
      )
      const ended = { ...state, gameNumber: table.gameNumber, seats, walkedOut: walkedOut(state, table) }
      this.history.keep(finishedGame(ended, table.match.record, null, true), now)
    }
    if (!isPlaying(state) && isWorthKeeping(evening))
      this.evenings.keep({ ...reportAt(state), hosted: true }, now)
  }

  /** Tries again what the disk has refused, and says whether it now has everything. */
  ensureKept(): boolean {
    return [this.history.ensureKept(), this.evenings.ensureKept()].every(Boolean)
  }

  readKept(file: string): Result<GameToReplay, Cause> {
    const kept = this.history.read(file)
    return kept.ok ? ok(toReplay(kept.value)) : kept
  }
}
