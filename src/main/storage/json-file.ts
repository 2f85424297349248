import { closeSync, openSync, readSync } from 'node:fs'
import { because, type Cause } from '@core/base/cause'
import { codeOf, messageOf } from '@core/base/faults'
import { FILE_LIMITS, sizeFault } from '@core/base/file-limits'
import { fail, type Result } from '@core/base/result'
import { readJson, type ReadOptions } from '@core/files/json-text'
import type { FileFault } from '@core/library/folder'

const CHUNK_BYTES = 2 ** 16

const SYSTEM_CODES = ['ENOENT', 'ENOTDIR', 'EACCES', 'EISDIR', 'ENOSPC', 'EROFS'] as const
/** `EEXIST` comes of making a folder where there is a file. */
const SAME_AS: Record<string, string> = { EPERM: 'EACCES', EEXIST: 'ENOTDIR' }

export function causeOf(thrown: unknown): Cause {
  const given = codeOf(thrown) ?? ''
  const code = SYSTEM_CODES.find((known) => known === (SAME_AS[given] ?? given))
  return code ? because(`system.${code}`) : messageOf(thrown)
}

export function readJsonFile(path: string, reading?: ReadOptions): Result<unknown, FileFault> {
  try {
    const bytes = readUpToLimit(path)
    const tooLarge = sizeFault(bytes.length)
    const document = tooLarge ? fail(tooLarge) : readJson(bytes, reading)
    return document.ok ? document : fail({ kind: 'damaged', cause: document.error })
  } catch (thrown) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes(codeOf(thrown) ?? '')
    return fail({ kind: isMissing ? 'missing' : 'unreadable', cause: causeOf(thrown) })
  }
}

/** Stops just past the limit, since a pipe or a device has no size to ask for and may never end. */
export function readUpToLimit(path: string): Buffer {
  const file = openSync(path, 'r')
  try {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
    const chunks: Buffer[] = []
    for (let size = 0; size <= FILE_LIMITS.bytes;) {
      const length = readSync(file, chunk)
      if (length === 0) break
      chunks.push(Buffer.from(chunk.subarray(0, length)))
      size += length
    }
    return Buffer.concat(chunks)
  } finally {
    closeSync(file)
  }
}
