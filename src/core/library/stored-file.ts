import * as z from 'zod/mini'
import { because, type Cause } from '@core/base/cause'
import { placeOf } from '@core/base/faults'
import { FILE_LIMITS, sizeFault } from '@core/base/file-limits'
import { firstLost } from '@core/base/good-entries'
import { fail, type Result } from '@core/base/result'
import { readJson } from '@core/files/json-text'
import type { Folder } from './folder'
import type { Notify } from './shared/store'

export interface FileFormat<Value> {
  name: string
  /** The one that is written, and the latest that can be read. */
  version: number
  /** `read` passes over what it does not understand, and keeps the rest. */
  isReadInPart?: true
  read(document: unknown): Result<Value, Cause>
  write(value: Value): object
}

const headerSchema = z.object({ format: z.string(), version: z.int() })

const AS_STORED = { longestText: FILE_LIMITS.storedTextLength }

function documentOf<Value>(value: Value, format: FileFormat<Value>): object {
  return { format: format.name, version: format.version, ...format.write(value) }
}

export function textOf<Value>(value: Value, format: FileFormat<Value>): string {
  return JSON.stringify(documentOf(value, format))
}

/** Reads a file that came over the network, with the limits and checks of one on the disk. */
export function readBytes<Value>(bytes: Uint8Array, format: FileFormat<Value>): Result<Value, Cause> {
  const tooLarge = sizeFault(bytes.length)
  const document = tooLarge ? fail(tooLarge) : readJson(bytes, AS_STORED)
  return document.ok ? format.read(document.value) : document
}

/** One versioned file of the user's. Whatever is found there, it is never overwritten unless it was understood or has been copied. */
export class StoredFile<Value> {
  /** Whatever is in the way at this path could not be moved, so nothing may be written. */
  private blocked = false
  private failing = false
  /** The first place that could not be read in a file that has yet to be copied. */
  private unread: string | null = null

  constructor(
    private readonly folder: Folder,
    private name: string,
    private readonly format: FileFormat<Value>,
    private readonly notify: Notify,
  ) {}

  private get path(): string {
    return this.folder.pathOf(this.name)
  }

  /** `isSettled` is as the folder has just listed it. */
  read(isSettled = false): Value | null {
    let repeated: string | undefined
    const document = this.folder.read(this.name, {
      ...AS_STORED,
      isSettled,
      onRepeat: (path) => (repeated ??= placeOf(path)),
    })
    if (!document.ok && document.error.kind === 'missing') return null

    const header = headerSchema.safeParse(document.ok && document.value).data
    if (header?.format === this.format.name && header.version > this.format.version) {
      // The newer release keeps its file, and this one carries on in a file of its own.
      this.notify({ kind: 'newer', path: this.path })
      this.name = this.beside(`v${this.format.version}`)
      return this.read()
    }

    const value = document.ok ? this.format.read(document.value) : fail(document.error.cause)
    if (document.ok && value.ok && this.format.isReadInPart) {
      this.unread = repeated ?? firstLost(document.value, documentOf(value.value, this.format))
      // At once, so that the next launch neither copies it nor tells of it again.
      if (this.unread !== null) this.write(value.value)
    }
    if (value.ok) return value.value
    this.notify({ kind: 'damaged', path: this.setAside('damaged'), cause: value.error })
    return null
  }

  /** Returns false, and warns once, when the disk will not take it. */
  write(value: Value): boolean {
    const cause = this.blocked
      ? because('inTheWay')
      : (this.copyUnread() ?? this.folder.write(this.name, textOf(value, this.format)))
    if (cause !== null && !this.failing) this.notify({ kind: 'unsaved', path: this.path, cause })
    this.failing = cause !== null
    return !this.failing
  }

  /** Moves the file to a name that is free, and returns where it now is. */
  setAside(label: string): string {
    const aside = this.freeName(label)
    if (this.folder.move(this.name, aside) === null) return this.folder.pathOf(aside)
    this.blocked = true
    return this.path
  }

  remove(): void {
    this.folder.remove(this.name)
  }

  /** Gives the cause if the copy is refused. */
  private copyUnread(): Cause | null {
    if (this.unread !== null && this.folder.has(this.name)) {
      const copy = this.freeName('damaged')
      const cause = this.folder.copy(this.name, copy)
      if (cause !== null) return cause
      this.notify({ kind: 'readInPart', path: this.folder.pathOf(copy), place: this.unread })
    }
    this.unread = null
    return null
  }

  private freeName(label: string): string {
    let copy = 1
    while (this.folder.has(this.beside(`${label}-${copy}`))) copy++
    return this.beside(`${label}-${copy}`)
  }

  private beside(label: string): string {
    return this.name.replace(/\.json$/, `.${label}.json`)
  }
}
