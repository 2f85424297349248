import { clipboard } from 'electron'
import { resultOn } from '@core/challenges/shared/results'
import { withPuzzleTried } from '@protocol/desktop/progress'
import type { Log } from '@main/storage/log-file'
import type { KeptProgress } from '@main/storage/progress'
import type { Handlers } from './ipc'

type ProgressCall = 'progress' | 'tryPuzzle' | 'ratings' | 'benchmark' | 'copy'

/** The window's calls about what the player has achieved. What works out more than that is loaded on first use. */
export function progressCalls(progress: KeptProgress, log: Log): Pick<Handlers, ProgressCall> {
  return {
    progress: () => progress.current,
    tryPuzzle: (id, solved) => void progress.change((before) => withPuzzleTried(before, id, solved)),
    ratings: async () => (await import('@core/challenges/rating')).ratingsOver(progress.current.ladder),
    async benchmark(date, name) {
      // Its record shows every card of the deal.
      if (!resultOn(progress.current.daily, date)) return null
      return (await import('@main/host/benchmarks')).benchmarkFor(date, name, log)
    },
    copy: (text) => clipboard.writeText(text),
  }
}
