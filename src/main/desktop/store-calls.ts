// The main process's end of the app's `PlayerStore`, and the daily deal's benchmark, which depends on the progress.
import { archiveStore } from '@core/library/archive-store'
import type { KeptProgress } from '@core/library/progress'
import { withPuzzleTried } from '@core/library/shared/progress'
import type { ArchiveStore } from '@core/library/shared/store'
import type { PartyState } from '@core/party/state'
import type { Archive, ArchivePorts } from '@main/host/archive'
import { threadThinker } from '@main/host/system'
import type { Log } from '@main/storage/log-file'
import type { Handlers } from './ipc'

type ProgressCall = 'progress' | 'tryPuzzle' | 'ratings' | 'benchmark'

/** The window's calls about what the player has achieved. What works out more than that is loaded on first use. */
export function progressCalls(progress: KeptProgress, log: Log): Pick<Handlers, ProgressCall> {
  return {
    progress: () => progress.current,
    tryPuzzle: (id, solved) => void progress.change((before) => withPuzzleTried(before, id, solved)),
    ratings: async () => (await import('@core/challenges/rating')).ratingsOver(progress.current.ladder),
    async benchmark(date, name) {
      const { benchmarkFor } = await import('@core/library/benchmarks')
      return benchmarkFor(date, name, progress.current.daily, () => threadThinker(log))
    },
  }
}

export interface ArchiveCalls {
  calls: ArchiveStore
  /** To be told of every change to a party of this app's, whose window is shown only one of several tables. */
  observe(state: PartyState): void
  /** Tries again whatever the disk has refused. Gives false if a finished game is still not on it. */
  ensureKept(): boolean
}

/** The window's calls about past games. Their code is loaded by the first of them, not at launch. */
export function archiveCalls(ports: ArchivePorts, progress: KeptProgress): ArchiveCalls {
  let loading: Promise<Archive> | undefined
  let loaded: Archive | undefined
  const archive = (): Promise<Archive> =>
    (loading ??= import('@main/host/archive').then(({ Archive }) => (loaded = new Archive(ports))))
  return {
    calls: archiveStore(archive, progress),
    observe(state) {
      if (state.evening.tables) void archive().then((kept) => kept.observe(state))
    },
    ensureKept: () => !loaded || loaded.ensureKept(),
  }
}
