import { existsSync, rmSync, writeFileSync } from 'node:fs'
import type { SavedTable } from '@core/library/saved-table'
import { abandon } from '@core/party/lobby'
import type { PartyState } from '@core/party/state'
import { isInPlay, type TableState } from '@core/table/state'

/**
 * The players of a finished game are sent its whole deck. If the disk would not take the ending, the save still has that
 * game under way, and it must never be resumed. An empty file says so, which even a full disk has room for.
 */
export class UnsavedEnding {
  private readonly marks = new Set<string>()

  constructor(private readonly savePath: string) {}

  appliedTo(saved: SavedTable | null): SavedTable | null {
    if (!saved) return null
    const { state } = saved
    const found = state.tables
      .filter(isInPlay)
      .map((table) => this.markFor(state, table))
      .filter(existsSync)
    for (const mark of found) this.marks.add(mark)
    return found.length > 0 ? { ...saved, state: abandon(state) } : saved
  }

  /** To be told of every save, and whether it worked. */
  observe(state: PartyState, isSaved: boolean): void {
    try {
      if (isSaved) {
        for (const mark of this.marks) rmSync(mark, { force: true })
        this.marks.clear()
      } else {
        for (const table of state.tables.filter((table) => !isInPlay(table))) {
          writeFileSync(this.markFor(state, table), '')
          this.marks.add(this.markFor(state, table))
        }
      }
    } catch {
      // The failed save has been reported already.
    }
  }

  private markFor({ id }: PartyState, { gameNumber }: TableState): string {
    return `${this.savePath}.${id}-${gameNumber}.ended`
  }
}
