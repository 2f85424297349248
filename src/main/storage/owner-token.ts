import * as z from 'zod/mini'
import { firstFault } from '@core/base/faults'
import { fail, ok } from '@core/base/result'
import type { SavedTable } from '@core/library/saved-table'
import { type FileFormat, StoredFile } from '@core/library/stored-file'
import { deviceIdOf } from '@core/party/guest-list'
import type { TableKind } from '@core/party/shared/policy'
import type { StorageNotice } from '@protocol/desktop/calls'
import { diskFolder } from './disk-folder'

const FORMAT: FileFormat<string> = {
  name: 'tens-and-twos/token',
  version: 1,
  read(document) {
    const parsed = z.object({ token: z.string() }).safeParse(document)
    return parsed.success ? ok(parsed.data.token) : fail(firstFault(parsed.error))
  },
  write: (token) => ({ token }),
}

/**
 * The token with which the app's window owns a table. It lies apart from the save, which is copied to the backup,
 * and it is what gets the window its seat at a table that has moved to another computer.
 */
export class OwnerToken {
  private readonly file: StoredFile<string>

  constructor(dataDir: string, kind: TableKind, notify: (notice: StorageNotice) => void) {
    // A disk that refuses this refuses the save too, and that is the warning to give.
    const notifyOfDamage = (notice: StorageNotice): void => void (notice.kind !== 'unsaved' && notify(notice))
    this.file = new StoredFile(diskFolder(dataDir), `tokens/${kind}.json`, FORMAT, notifyOfDamage)
  }

  /** Undefined if it has been lost, or the table is new. */
  of({ state, ownerToken }: Pick<SavedTable, 'state' | 'ownerToken'>): string | undefined {
    const token = ownerToken ?? this.file.read()
    return token !== null && deviceIdOf(token) === state.owner ? token : undefined
  }

  keep(token: string): void {
    if (this.file.read() !== token) this.file.write(token)
  }
}
