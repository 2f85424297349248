import type { Archive, ArchivePorts } from '@main/host/archive'
import type { Handlers } from './ipc'

type ArchiveCall =
  'keepGame' | 'keepEvening' | 'evenings' | 'history' | 'readKept' | 'keptReviews' | 'keepReview'

export interface ArchiveCalls {
  calls: Pick<Handlers, ArchiveCall>
  /** Tries again whatever the disk has refused. Gives false if a finished game is still not on it. */
  ensureKept(): boolean
}

/** The window's calls about past games. Their code is loaded by the first of them, not at launch. */
export function archiveCalls(ports: ArchivePorts): ArchiveCalls {
  let loading: Promise<Archive> | undefined
  let loaded: Archive | undefined
  const archive = (): Promise<Archive> =>
    (loading ??= import('@main/host/archive').then(({ Archive }) => (loaded = new Archive(ports))))
  return {
    calls: {
      keepGame: async (game) => (await archive()).keep(game),
      keepEvening: async (report) => (await archive()).evenings.keep(report),
      evenings: async () => (await archive()).evenings.list(),
      history: async () => (await archive()).history.list(),
      readKept: async (file) => (await archive()).readKept(file),
      keptReviews: async (record) => (await archive()).reviews.of(record),
      keepReview: async (record, seat, review) => (await archive()).reviews.keep(record, seat, review),
    },
    ensureKept: () => !loaded || loaded.ensureKept(),
  }
}
