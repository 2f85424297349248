import { createHash } from 'node:crypto'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { type Review, reviewSchema } from '@core/review/shared/review'
import { writeDurably } from './durable-write'
import { readJsonFile } from './json-file'

const fileSchema = z.object({ release: z.string(), bySeat: z.record(z.string(), reviewSchema) })

const nameOf = (record: object): string =>
  createHash('sha256').update(JSON.stringify(record)).digest('hex').slice(0, 32)

/** Finished reviews, a file for each game. Only a cache: another release's Master may judge otherwise. */
export class ReviewCache {
  private readonly known = new Map<string, Record<number, Review>>()

  constructor(
    private readonly dataDir: string,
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
    try {
      writeDurably(this.pathOf(game), JSON.stringify({ release: this.release, bySeat }))
    } catch {
      // It lasts until the app quits, and can then be worked out again.
    }
  }

  private read(game: string): Record<number, Review> {
    const document = readJsonFile(this.pathOf(game))
    const file = fileSchema.safeParse(document.ok && document.value).data
    return file?.release === this.release ? file.bySeat : {}
  }

  private pathOf(game: string): string {
    return join(this.dataDir, 'reviews', `${game}.json`)
  }
}
