import { randomUUID } from 'node:crypto'
import type { Cause } from '@core/base/cause'
import { BOOK_FORMAT } from '@core/base/file-header'
import { fail, ok, type Result } from '@core/base/result'
import { EveningHistory } from '@core/library/evenings'
import { type Folder, keptIdOf } from '@core/library/folder'
import { GameHistory, idOfFile } from '@core/library/history'
import type { Notify } from '@core/library/shared/store'
import { type FileFormat, readBytes, StoredFile, textOf } from '@core/library/stored-file'
import { bookOf } from '@core/regulars/book'
import { BOOK_VERSION, type Entries, NO_ENTRIES, readEntries, united } from '@core/regulars/entries'
import { checkedChange, forExport } from '@core/regulars/people'
import type { ChangeRefusal, Imported, OwnBook, WantedChange } from '@core/regulars/shared/changes'
import { entriesOf } from '@core/regulars/stored'
import { diskFolder } from './disk-folder'

const FORMAT: FileFormat<Entries> = {
  name: BOOK_FORMAT,
  version: BOOK_VERSION,
  read: readEntries,
  write: (entries) => entries,
}

/**
 * The book of regulars in a data folder. Its own file holds only the changes to names and what has been imported.
 * Each call reads the folder afresh, since the app and the command line may share it.
 */
export class BookFiles {
  private readonly folder: Folder
  private readonly file: StoredFile<Entries>

  constructor(
    dataDir: string,
    private readonly notify: Notify,
  ) {
    this.folder = diskFolder(dataDir)
    this.file = new StoredFile(this.folder, 'regulars.json', FORMAT, notify)
  }

  read(playing?: string): OwnBook {
    const { all, damaged } = this.gather()
    const { summary, pages } = bookOf(all, playing)
    return { summary, pages, damaged, changes: all.changes.filter(({ isUndone }) => !isUndone).reverse() }
  }

  change(wanted: WantedChange, now = new Date()): ChangeRefusal | null {
    const { all, filed } = this.gather()
    const checked = checkedChange(wanted, bookOf(all).opponents(), all)
    if (!checked.ok) return checked.error
    // Changes take effect in order of time, whatever the clock has done since the last.
    const at = new Date(
      Math.max(now.getTime(), Date.parse(all.changes.at(-1)?.at ?? '1970') + 1),
    ).toISOString()
    const changes = [...filed.changes, { ...checked.value, id: randomUUID(), at }]
    return this.file.write({ ...filed, changes }) ? null : 'unsaved'
  }

  undo(id: string): ChangeRefusal | null {
    const filed = this.file.read() ?? NO_ENTRIES
    if (!filed.changes.some((change) => change.id === id)) return 'noSuchChange'
    const changes = filed.changes.map((change) => (change.id === id ? { ...change, isUndone: true } : change))
    return this.file.write({ ...filed, changes }) ? null : 'unsaved'
  }

  exported(): string {
    return `${textOf(forExport(this.gather().all), FORMAT)}\n`
  }

  /** Gives null if the disk would not take it. */
  import(bytes: Uint8Array): Result<Imported | null, Cause> {
    const given = readBytes(bytes, FORMAT)
    if (!given.ok) return given
    const { all, filed } = this.gather()
    const together = united(all, given.value)
    const known = new Set<object>([...all.evenings, ...all.games, ...all.changes])
    const added = <Entry extends object>(entries: Entry[]): Entry[] =>
      entries.filter((entry) => !known.has(entry))
    const news = {
      evenings: added(together.evenings),
      games: added(together.games),
      changes: added(together.changes),
    }
    const counts = { evenings: news.evenings.length, games: news.games.length, changes: news.changes.length }
    if (Object.values(counts).every((count) => count === 0)) return ok(counts)

    const next = united(news, filed)
    // Two books that are each within a file's limits may not be so together.
    const readBack = readBytes(Buffer.from(textOf(next, FORMAT)), FORMAT)
    if (!readBack.ok) return fail(readBack.error)
    return ok(this.file.write(next) ? counts : null)
  }

  private gather(): { all: Entries; filed: Entries; damaged: OwnBook['damaged'] } {
    const history = new GameHistory(this.folder, this.notify)
    const { games, damaged } = history.list()
    const watched = history.watchedIds()
    const stored = games.map((game) => {
      const id = idOfFile(game.file)
      return { ...game, id, isWatched: watched.has(id) }
    })
    const evenings = new EveningHistory(this.folder, this.notify).list()
    const own = entriesOf(evenings, stored, (table, gameNumber) => keptIdOf(`${table}-${gameNumber}`))
    const filed = this.file.read() ?? NO_ENTRIES
    return { all: united(own, filed), filed, damaged }
  }
}
