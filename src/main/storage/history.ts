import { createHash } from 'node:crypto'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import * as z from 'zod/mini'
import type { Cause } from '@core/base/cause'
import { fail, ok, type Result } from '@core/base/result'
import { keptGameText, type ReadGame, readKeptGame } from '@core/library/kept-game'
import { type FinishedGame, type History, keptGameSchema } from '@core/library/shared/history'
import type { StorageNotice } from '@protocol/desktop/calls'
import { writeDurably } from './durable-write'
import { causeOf, readJsonFile } from './json-file'

/** The history's folder for games in which this app had no seat. */
const WATCHED = 'watched'

/** Only a cache, which spares replaying every game to list them. `stamp` tells when a file has changed. */
const indexSchema = z.array(z.object({ stamp: z.string(), summary: keptGameSchema }))

/** What a game or an evening with this id is filed under. */
export const keptIdOf = (id: string): string => createHash('sha256').update(id).digest('hex').slice(0, 16)

/** Every finished game, a file each, so that damage to one harms no other. */
export class GameHistory {
  private readonly dir: string
  private readonly indexPath: string
  /** The games that the disk has not taken yet, by file. */
  private readonly unkept = new Map<string, { text: string; wasRefused: boolean }>()

  constructor(
    dataDir: string,
    private readonly notify: (notice: StorageNotice) => void,
  ) {
    this.dir = join(dataDir, 'history')
    this.indexPath = join(dataDir, 'history-index.json')
  }

  /** Keeps a game once, and only if it really is a finished game. */
  keep({ id, ...game }: FinishedGame, finishedAt = new Date()): boolean {
    const { seat } = game
    const name = `${keptIdOf(id)}.json`
    const watchedFile = join(WATCHED, name)
    if (this.has(name) || (seat === null && this.has(watchedFile))) return false
    const text = keptGameText(game, finishedAt)
    if (text === null) return false

    this.unkept.set(seat === null ? watchedFile : name, { text, wasRefused: false })
    return this.ensureKept()
  }

  /** Writes every game that is not on the disk yet. Gives false, and warns once for each, if any is refused. */
  ensureKept(): boolean {
    for (const [file, game] of this.unkept) {
      const path = join(this.dir, file)
      try {
        writeDurably(path, game.text)
        this.unkept.delete(file)
      } catch (thrown) {
        if (!game.wasRefused) this.notify({ kind: 'unsaved', path, cause: causeOf(thrown) })
        game.wasRefused = true
      }
    }
    return this.unkept.size === 0
  }

  read(file: string): Result<ReadGame, Cause> {
    const document = readJsonFile(join(this.dir, dirname(file) === WATCHED ? WATCHED : '', basename(file)))
    return document.ok ? readKeptGame(document.value, file) : fail(document.error.cause)
  }

  list(): History {
    this.ensureKept()
    const cached = this.readIndex()
    const known = new Map(cached.map((entry) => [entry.stamp, entry]))
    const index: typeof cached = []
    const damaged: History['damaged'] = []

    const own = new Set(this.filesIn(''))
    // `serve` may have kept a game that this app had a seat in.
    const watched = this.filesIn(WATCHED).filter((file) => !own.has(basename(file)))
    for (const file of [...own, ...watched]) {
      const stats = statSync(join(this.dir, file), { throwIfNoEntry: false })
      const stamp = `${file} ${stats?.size} ${stats?.mtimeMs}`
      const entry = known.get(stamp)
      const read = entry ? ok(entry) : this.read(file)
      if (read.ok) index.push({ stamp, summary: read.value.summary })
      else damaged.push({ file: join(this.dir, file), cause: read.error })
    }
    if (index.some(({ stamp }) => !known.has(stamp))) this.writeIndex(index)

    const games = index
      .map(({ summary }) => summary)
      .sort((a, b) => Date.parse(b.finishedAt) - Date.parse(a.finishedAt))
    return { games, damaged }
  }

  /** Of the games that were kept with no seat, which only their host does. */
  watchedIds(): Set<string> {
    return new Set(this.filesIn(WATCHED).map((file) => basename(file, '.json')))
  }

  private has(file: string): boolean {
    return this.unkept.has(file) || existsSync(join(this.dir, file))
  }

  private filesIn(folder: string): string[] {
    try {
      return readdirSync(join(this.dir, folder))
        .filter((name) => name.endsWith('.json'))
        .map((name) => join(folder, name))
    } catch {
      return []
    }
  }

  private readIndex(): z.infer<typeof indexSchema> {
    const document = readJsonFile(this.indexPath)
    return indexSchema.safeParse(document.ok && document.value).data ?? []
  }

  private writeIndex(index: z.infer<typeof indexSchema>): void {
    try {
      writeDurably(this.indexPath, JSON.stringify(index))
    } catch {
      // Without its cache the history is only slower to open.
    }
  }
}
