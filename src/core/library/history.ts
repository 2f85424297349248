import * as z from 'zod/mini'
import type { Cause } from '@core/base/cause'
import { fail, ok, type Result } from '@core/base/result'
import { type Folder, keptIdOf } from './folder'
import { keptGameText, type ReadGame, readKeptGame } from './kept-game'
import { type FinishedGame, type History, keptGameSchema } from './shared/history'
import type { Notify } from './shared/store'

const DIR = 'history'
/** The history's folder for games in which this app had no seat. */
const WATCHED = 'watched'
const INDEX = 'history-index.json'

/** Only a cache, which spares replaying every game to list them. `stamp` tells when a file has changed. */
const indexSchema = z.array(z.object({ stamp: z.string(), summary: keptGameSchema }))

const baseNameOf = (file: string): string => file.replace(/.*[/\\]/s, '')

/** The id that a listed game is filed under. */
export const idOfFile = (file: string): string => baseNameOf(file).replace(/\.json$/, '')

/** Every finished game, a file each, so that damage to one harms no other. */
export class GameHistory {
  /** The games that the disk has not taken yet, by file. */
  private readonly unkept = new Map<string, { text: string; wasRefused: boolean }>()

  constructor(
    private readonly folder: Folder,
    private readonly notify: Notify,
  ) {}

  /** Keeps a game once, and only if it really is a finished game. */
  keep({ id, ...game }: FinishedGame, finishedAt = new Date()): boolean {
    return this.add(keptIdOf(id), game, finishedAt) && this.ensureKept()
  }

  /** Gives false for a game that it has already, or that is none. Only `ensureKept` writes it. */
  add(keptId: string, game: Omit<FinishedGame, 'id'>, finishedAt: Date): boolean {
    const name = `${keptId}.json`
    const file = game.seat === null ? `${WATCHED}/${name}` : name
    const text = this.has(name) || this.has(file) ? null : keptGameText(game, finishedAt)
    if (text !== null) this.unkept.set(file, { text, wasRefused: false })
    return text !== null
  }

  /** Writes every game that is not on the disk yet. Gives false, and warns once for each, if any is refused. */
  ensureKept(): boolean {
    for (const [file, game] of this.unkept) {
      const cause = this.folder.write(`${DIR}/${file}`, game.text)
      if (cause === null) this.unkept.delete(file)
      else if (!game.wasRefused) this.notify({ kind: 'unsaved', path: this.pathOf(file), cause })
      game.wasRefused = true
    }
    return this.unkept.size === 0
  }

  read(file: string): Result<ReadGame, Cause> {
    const folder = file.startsWith(`${WATCHED}/`) ? `${DIR}/${WATCHED}` : DIR
    // A game is written once, so a file that is there is its latest.
    const document = this.folder.read(`${folder}/${baseNameOf(file)}`, { isSettled: true })
    return document.ok ? readKeptGame(document.value, file) : fail(document.error.cause)
  }

  list(): History {
    this.ensureKept()
    const known = new Map(this.readIndex().map((entry) => [entry.stamp, entry]))
    const index: z.infer<typeof indexSchema> = []
    const damaged: History['damaged'] = []

    const own = this.folder.list(DIR)
    const ownNames = new Set(own.map(({ name }) => name))
    const watched = this.folder
      .list(`${DIR}/${WATCHED}`)
      // `serve` may have kept a game that this app had a seat in.
      .filter(({ name }) => !ownNames.has(name))
      .map((listed) => ({ ...listed, name: `${WATCHED}/${listed.name}` }))
    for (const listed of [...own, ...watched]) {
      const stamp = `${listed.name} ${listed.stamp}`
      const entry = known.get(stamp)
      const read = entry ? ok(entry) : this.read(listed.name)
      if (read.ok) index.push({ stamp, summary: read.value.summary })
      else damaged.push({ file: this.pathOf(listed.name), cause: read.error })
    }
    // If this is refused, the history is only slower to open.
    if (index.some(({ stamp }) => !known.has(stamp))) this.folder.write(INDEX, JSON.stringify(index))

    const games = index
      .map(({ summary }) => summary)
      .sort((a, b) => Date.parse(b.finishedAt) - Date.parse(a.finishedAt))
    return { games, damaged }
  }

  /** Of the games that were kept with no seat, which only their host does. */
  watchedIds(): Set<string> {
    return new Set(this.folder.list(`${DIR}/${WATCHED}`).map(({ name }) => idOfFile(name)))
  }

  private has(file: string): boolean {
    return this.unkept.has(file) || this.folder.has(`${DIR}/${file}`)
  }

  private pathOf(file: string): string {
    return this.folder.pathOf(`${DIR}/${file}`)
  }

  private readIndex(): z.infer<typeof indexSchema> {
    const document = this.folder.read(INDEX)
    return indexSchema.safeParse(document.ok && document.value).data ?? []
  }
}
