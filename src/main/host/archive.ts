import type { StorageNotice } from '@shared/desktop'
import type { FinishedGame, Moment, OpenGame, Review } from '@shared/history'
import { fail, must, ok, type Result } from '@shared/result'
import { describeFault } from '../engine/faults'
import type { Game } from '../engine/game'
import { momentOf, positionsOf } from '../engine/positions'
import { type Replay, replay } from '../engine/replay'
import { GameHistory } from '../storage/history'
import type { Log } from '../storage/log-file'
import { reviewGame, type Weigh } from './review'
import { Thinker } from './thinker'

export interface ArchivePorts {
  dataDir: string
  log: Log
  notify(notice: StorageNotice): void
  onProgress(share: number): void
}

/** Past games: the history, and the one game that is open to be replayed and reviewed. */
export class Archive {
  readonly history: GameHistory
  private readonly thinker: Thinker
  private open: { played: Replay; positions: Game[] } | null = null

  constructor(private readonly ports: ArchivePorts) {
    this.history = new GameHistory(ports.dataDir, ports.notify)
    this.thinker = new Thinker(ports.log)
  }

  keep(game: FinishedGame): void {
    // Listing indexes the new game now, so that the history never has a backlog to replay when it is opened.
    if (this.history.keep(game)) this.history.list()
  }

  openKept(file: string): Result<OpenGame, string> {
    const kept = this.history.read(file)
    if (!kept.ok) return kept
    const { seat, levels } = kept.value.summary
    return ok({ ...this.show(kept.value.played), seat, levels })
  }

  openRecord(record: unknown): Result<OpenGame, string> {
    const played = replay(record)
    return played.ok ? ok(this.show(played.value)) : fail(describeFault(played.error))
  }

  momentAt(step: number, seat: number | null): Moment {
    const { played, positions } = must(this.open)
    return momentOf(must(positions[step]), played.history, seat)
  }

  review(seat: number): Promise<Review | null> {
    this.stopReview()
    const weigh: Weigh = (sight, made, seed) => this.thinker.ask('weigh', { sight, made }, seed)
    return reviewGame(must(this.open).played, seat, weigh, this.ports.onProgress).catch(() => null)
  }

  stopReview(): void {
    this.thinker.close()
  }

  private show(played: Replay): OpenGame {
    this.stopReview()
    this.open = { played, positions: positionsOf(played) }
    const { record } = played
    return {
      record,
      players: record.players,
      levels: record.players.map(() => null),
      seat: null,
      moves: record.moves.length,
    }
  }
}
