import { readFileSync, statSync } from 'node:fs'
import { codeOf, messageOf } from '@shared/faults'
import { fail, ok, type Result } from '@shared/result'

/** Far above the longest game, which is well under one megabyte. */
export const MAX_FILE_MIB = 16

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
  let text: string
  try {
    if (statSync(path).size > MAX_FILE_MIB * 2 ** 20) {
      return fail({ kind: 'damaged', cause: `it is larger than the limit of ${MAX_FILE_MIB} MiB` })
    }
    text = decode(readFileSync(path))
  } catch (thrown) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes(codeOf(thrown) ?? '')
    return fail({ kind: isMissing ? 'missing' : 'unreadable', cause: causeOf(thrown) })
  }
  try {
    return ok(JSON.parse(text))
  } catch (thrown) {
    return fail({ kind: 'damaged', cause: syntaxFault(text, messageOf(thrown)) })
  }
}

/** Notepad may save UTF-16 or add a byte-order mark. JSON begins with ASCII, so a zero byte tells too. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes)
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

function syntaxFault(text: string, message: string): string {
  if (text.trim() === '') return 'the file is empty'
  const position = Number(/at position (\d+)/.exec(message)?.[1])
  if (/end of JSON/.test(message) || position >= text.trimEnd().length) {
    return `the file is cut short: it ends at ${placeIn(text, text.trimEnd().length)}, in the middle of its JSON`
  }
  const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/s, '').replace(/\s+/g, ' ')
  return `not valid JSON${Number.isNaN(position) ? '' : ` at ${placeIn(text, position)}`}: ${cause}`
}

function placeIn(text: string, position: number): string {
  const lines = text.slice(0, position).split('\n')
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
}
