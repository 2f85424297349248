import { PastGames } from '@core/library/past-games'
import { isWorthKeeping, reportAt } from '@core/library/shared/evenings'
import { finishedGame } from '@core/library/shared/history'
import type { Evening } from '@core/party/shared/evening'
import { policyOf } from '@core/party/shared/policy'
import { isPlaying, type PartyState, playersAt, seatWith, walkedOut } from '@core/party/state'
import { botInfo } from '@core/party/views'
import { isInPlay } from '@core/table/state'
import type { StorageNotice } from '@protocol/desktop/calls'
import { diskFolder } from '@main/storage/disk-folder'

export interface ArchivePorts {
  dataDir: string
  release: string
  notify(notice: StorageNotice): void
}

/** The past games in a data folder, with those that only the host sees. */
export class Archive extends PastGames {
  private observed: Evening | null = null

  constructor({ dataDir, release, notify }: ArchivePorts) {
    super(diskFolder(dataDir), release, notify)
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
}
