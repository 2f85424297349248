// A party's save in a data folder. Its format is in core/library.
import { join } from 'node:path'
import { type SavedTable, tableFileIn, tableFileName } from '@core/library/saved-table'
import type { Notify } from '@core/library/shared/store'
import type { StoredFile } from '@core/library/stored-file'
import type { TableKind } from '@core/party/shared/policy'
import { diskFolder } from './disk-folder'

export const tablePath = (dataDir: string, kind: TableKind): string => join(dataDir, tableFileName(kind))

export function tableFile(dataDir: string, kind: TableKind, notify: Notify): StoredFile<SavedTable> {
  return tableFileIn(diskFolder(dataDir), kind, notify)
}
