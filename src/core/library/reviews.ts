import * as z from 'zod/mini'
import { type Review, reviewSchema } from '@core/review/shared/review'
import { type Folder, hashOf } from './folder'

const fileSchema = z.object({ release: z.string(), bySeat: z.record(z.string(), reviewSchema) })

const nameOf = (record: object): string => `reviews/${hashOf(JSON.stringify(record), 32)}.json`

/** Finished reviews, a file for each game. Only a cache: another release's Master may judge otherwise. */
export class ReviewCache {
  private readonly known = new Map<string, Record<number, Review>>()

  constructor(
    private readonly folder: Folder,
    private readonly release: string,
  ) {}

  /** A game's reviews, by seat. */
  of(record: object): Record<number, Review> {
    const game = nameOf(record)
    return this.known.get(game) ?? this.read(game)
  }

  keep(record: object, seat: number, review: Review): void {
    const game = nameOf(record)
    const bySeat = { ...this.of(record), [seat]: review }
    this.known.set(game, bySeat)
    // If this is refused, the review lasts until the game is closed, and can then be worked out again.
    this.folder.write(game, JSON.stringify({ release: this.release, bySeat }))
  }

  private read(game: string): Record<number, Review> {
    const document = this.folder.read(game)
    const file = fileSchema.safeParse(document.ok && document.value).data
    return file?.release === this.release ? file.bySeat : {}
  }
}
