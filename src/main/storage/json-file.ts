import { readFileSync, statSync } from 'node:fs'
import { codeOf, messageOf } from '@shared/faults'
import { readJson, sizeFault } from '@shared/json-text'
import { fail, type Result } from '@shared/result'

export interface FileFault {
  kind: 'missing' | 'unreadable' | 'damaged'
  cause: string
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
}

export function causeOf(thrown: unknown): string {
  return SYSTEM_CAUSES[codeOf(thrown) ?? ''] ?? messageOf(thrown)
}

export function readJsonFile(path: string): Result<unknown, FileFault> {
  try {
    const tooLarge = sizeFault(statSync(path).size)
    const document = tooLarge ? fail(tooLarge) : readJson(readFileSync(path))
    return document.ok ? document : fail({ kind: 'damaged', cause: document.error })
  } catch (thrown) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes(codeOf(thrown) ?? '')
    return fail({ kind: isMissing ? 'missing' : 'unreadable', cause: causeOf(thrown) })
  }
}
