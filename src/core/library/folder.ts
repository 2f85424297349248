// Where a player's files lie: the data folder on a disk, or a browser's storage. Names use `/` on every system.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Cause } from '@core/base/cause'
import type { Result } from '@core/base/result'
import type { ReadOptions } from '@core/files/json-text'

export interface FileFault {
  kind: 'missing' | 'unreadable' | 'damaged'
  cause: Cause
}

export interface ListedFile {
  /** Within the folder that was listed. */
  name: string
  /** Changes whenever the file does. */
  stamp: string
  /** No write to it is under way, so reading it need not look for one. */
  isSettled: boolean
}

export interface Folder {
  /** Where a file is, as a person is told. */
  pathOf(name: string): string
  has(name: string): boolean
  /** The JSON files in one of its folders. */
  list(folder: string): ListedFile[]
  read(name: string, options?: ReadOptions & { isSettled?: boolean }): Result<unknown, FileFault>
  /** Replaces a file whole or not at all. Like the next two, it gives the cause if it is refused. */
  write(name: string, text: string): Cause | null
  copy(name: string, to: string): Cause | null
  move(name: string, to: string): Cause | null
  remove(name: string): void
}

/** Makes any text fit to be a file's name. */
export const hashOf = (text: string, digits: number): string =>
  bytesToHex(sha256(utf8ToBytes(text))).slice(0, digits)

/** What a game or an evening with this id is filed under. */
export const keptIdOf = (id: string): string => hashOf(id, 16)
