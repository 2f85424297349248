import { join } from 'node:path'
import { type SavedTable, tableFormat } from '@core/library/saved-table'
import { readBytes, StoredFile } from '@core/library/stored-file'
import { deviceIdOf } from '@core/party/guest-list'
import { personWith, type PartyState } from '@core/party/state'
import type { StorageNotice } from '@protocol/desktop/calls'
import { diskFolder } from '@main/storage/disk-folder'

const FILE = 'tables/backup.json'
const FORMAT = tableFormat('hosted')

export const copyPath = (dataDir: string): string => join(dataDir, FILE)

/** Whose copy it is: the table's id, and the backup's token there. */
export interface CopyKey {
  table: string
  token: string
}

function isFor(state: PartyState, { table, token }: CopyKey): boolean {
  const device = deviceIdOf(token)
  const isBackup = state.backup?.device === device && personWith(state, device) !== undefined
  return state.id === table && state.lineage !== undefined && isBackup
}

/** The backup's copy of someone else's table, in a file that is none of this computer's own tables. */
export class Copy {
  /** The latest that has passed its checks. Its port is the one that this computer would open it on. */
  saved: SavedTable | null
  private unchecked: string | null = null
  private readonly file: StoredFile<SavedTable>

  constructor(
    dataDir: string,
    private readonly key: CopyKey,
    notify: (notice: StorageNotice) => void,
  ) {
    this.file = new StoredFile(diskFolder(dataDir), FILE, FORMAT, notify)
    const saved = this.file.read()
    this.saved = saved && isFor(saved.state, key) ? saved : null
  }

  /** Checking a save replays its game, which is too slow to keep every move waiting for. */
  receive(save: string): void {
    this.unchecked = save
  }

  /** Checks and saves what was last received. One that fails gives false, and leaves the copy as it was. */
  keep(port: number): boolean {
    const save = this.unchecked
    this.unchecked = null
    if (save === null) return true
    const read = readBytes(Buffer.from(save), FORMAT)
    if (!read.ok || !isFor(read.value.state, this.key)) return false
    this.saved = { state: read.value.state, port }
    this.file.write(this.saved)
    return true
  }

  discard(): void {
    try {
      if (this.saved) this.file.remove()
    } catch {
      // The next copy replaces it.
    }
    this.saved = this.unchecked = null
  }
}
