import type { Cause } from '@core/base/cause'
import { ok, type Result } from '@core/base/result'
import { EveningHistory } from './evenings'
import type { Folder } from './folder'
import { GameHistory } from './history'
import { toReplay } from './kept-game'
import { ReviewCache } from './reviews'
import type { FinishedGame, GameToReplay } from './shared/history'
import type { Notify } from './shared/store'

/** All that is kept of past games. The page replays and reviews them. */
export class PastGames {
  readonly history: GameHistory
  readonly evenings: EveningHistory
  readonly reviews: ReviewCache

  constructor(folder: Folder, release: string, notify: Notify) {
    this.history = new GameHistory(folder, notify)
    this.evenings = new EveningHistory(folder, notify)
    this.reviews = new ReviewCache(folder, release)
  }

  keep(game: FinishedGame): void {
    // Listing indexes the new game now, so that the history never has a backlog to replay when it is opened.
    if (this.history.keep(game)) this.history.list()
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
