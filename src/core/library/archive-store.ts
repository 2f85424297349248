import type { PastGames } from './past-games'
import type { KeptProgress } from './progress'
import type { ArchiveStore } from './shared/store'

/** Answers what the screens ask about past games. `past` is called only then, so that their code can load late. */
export function archiveStore(past: () => Promise<PastGames>, progress: KeptProgress): ArchiveStore {
  return {
    keepGame: async (game) => (await past()).keep(game),
    keepEvening: async (report) => (await past()).evenings.keep(report),
    evenings: async () => (await past()).evenings.list(),
    history: async () => (await past()).history.list(),
    readKept: async (file) => (await past()).readKept(file),
    keptReviews: async (record) => (await past()).reviews.of(record),
    keepReview: async (record, seat, review) => (await past()).reviews.keep(record, seat, review),
    exportAll: async () => (await import('./export-file')).exportAll(await past(), progress),
    importAll: async (bytes) => (await import('./export-file')).importAll(bytes, await past(), progress),
  }
}
