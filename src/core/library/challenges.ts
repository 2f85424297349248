import { isCounted, withCounted } from '@core/challenges/counting'
import { setTable } from '@core/challenges/set-table'
import type { Challenge } from '@core/party/shared/policy'
import { isPlaying, type PartyState } from '@core/party/state'
import type { KeptProgress } from './progress'

/**
 * Joins set tables to the progress file. They are two files, and a crash may come between them, so a table's save
 * stays until the next is set, is counted whenever it is seen to be over, and is dead once it has been counted.
 */
export class Challenges {
  constructor(private readonly progress: KeptProgress) {}

  /** To be told of every table that is saved or read. */
  observe(state: PartyState): void {
    if (state.challenge && !isPlaying(state)) this.count(state)
  }

  /** Its game has to be finished or given up before another of its kind is dealt. */
  isWaiting(state: PartyState): boolean {
    return isPlaying(state) && !isCounted(this.progress.current, state)
  }

  /** An unfinished game is thereby given up. */
  count(state: PartyState): void {
    this.progress.change((before) => withCounted(before, state))
  }

  tableFor(id: string, challenge: Challenge): PartyState | null {
    return setTable(id, challenge, this.progress.current)
  }
}
