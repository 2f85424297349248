import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { abandon } from '@core/party/lobby'
import { isPlaying, type PartyState } from '@core/party/state'
import type { SavedTable } from './saved-table'

/**
 * The players of a finished game are sent its whole deck. If the disk would not take the ending, the save still has that
 * game under way, and it must never be resumed. An empty file says so, which even a full disk has room for.
 */
export class UnsavedEnding {
  private readonly marks = new Set<string>()

  constructor(private readonly savePath: string) {}

  appliedTo(saved: SavedTable | null): SavedTable | null {
    if (!saved || !isPlaying(saved.state) || !existsSync(this.markFor(saved.state))) return saved
    this.marks.add(this.markFor(saved.state))
    return { ...saved, state: abandon(saved.state) }
  }

  /** To be told of every save, and whether it worked. */
  observe(state: PartyState, isSaved: boolean): void {
    try {
      if (isSaved) {
        for (const mark of this.marks) rmSync(mark, { force: true })
        this.marks.clear()
      } else if (state.match && !isPlaying(state)) {
        writeFileSync(this.markFor(state), '')
        this.marks.add(this.markFor(state))
      }
    } catch {
      // The failed save has been reported already.
    }
  }

  private markFor({ id, gameNumber }: PartyState): string {
    return `${this.savePath}.${id}-${gameNumber}.ended`
  }
}
