import {
  chownSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname } from 'node:path'
import { codeOf, parseJson } from '@core/base/faults'

/*
 * A draft is a file's next content, written beside it as `<name>.new-<n>`. The highest number is the latest. It takes
 * the file's place only once the others are gone, so any draft that is whole is newer than its file.
 */

const MARK = '.new-'

/** Drafts lie beside the file itself, and not beside a link to it. */
function realFile(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return path
  }
}

function draftNumbers(file: string): number[] {
  const start = basename(file) + MARK
  try {
    return readdirSync(dirname(file))
      .filter((name) => name.startsWith(start) && /^\d+$/.test(name.slice(start.length)))
      .map((name) => Number(name.slice(start.length)))
      .sort((a, b) => b - a)
  } catch {
    return []
  }
}

/** Which of a folder's files have drafts, so that reading them all need not list the folder once for each. */
export const draftedAmong = (names: string[]): Set<string> =>
  new Set(names.flatMap((name) => (name.includes(MARK) ? name.slice(0, name.lastIndexOf(MARK)) : [])))

/** The latest first. */
const draftsOf = (file: string): string[] => draftNumbers(file).map((n) => file + MARK + n)

const nextDraftOf = (file: string): string => file + MARK + ((draftNumbers(file)[0] ?? 0) + 1)

/** Where a file's latest content is. A crash may have cut a draft short, and a person may have put a file over one. */
export function latestAt(path: string): string {
  const file = realFile(path)
  const counts = (draft: string): boolean => {
    try {
      const isOutdone = statSync(draft).mtimeMs < (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)
      return !isOutdone && parseJson(readFileSync(draft, 'utf8')) !== undefined
    } catch (thrown) {
      return codeOf(thrown) !== 'ENOENT'
    }
  }
  return draftsOf(file).find(counts) ?? path
}

/** What Windows says of a file that another program has open, as a virus scanner has each new one. */
const LOCKED_CODES = ['EPERM', 'EACCES', 'EBUSY']
const RETRY_MS = 100
const PATIENCE_MS = 60_000
/** For the rare step that cannot be left for later. */
const BLOCKING_MS = 2000

/** The files whose draft is locked, each with the timer of its next try. */
const waiting = new Map<string, NodeJS.Timeout>()

process.on('exit', () => [...waiting.keys()].forEach(finishWriting))

/**
 * Replaces a JSON file whole or not at all, and returns once a power cut can no longer undo it. If another program
 * holds the draft, that takes the file's place later, and until then `latestAt` leads to it.
 */
export function writeDurably(path: string, text: string): void {
  const file = realFile(path)
  const draft = nextDraftOf(file)
  try {
    writeDraft(draft, text, file)
    stopWaiting(file)
    if (!putInPlace(draft, file)) keepTrying(draft, file, PATIENCE_MS)
  } catch (thrown) {
    attempt(() => rmSync(draft))
    throw thrown
  }
  syncFolder(dirname(file))
}

/** Waits a moment for any draft to take its file's place, before the file is moved or removed or the process ends. */
export function finishWriting(path: string): void {
  const file = realFile(path)
  const draft = latestAt(file)
  stopWaiting(file)
  attempt(() => {
    for (let left = BLOCKING_MS; !putInPlace(draft, file) && left > 0; left -= RETRY_MS)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS)
  })
}

function writeDraft(draft: string, text: string, file: string): void {
  const folder = dirname(draft)
  // Windows refuses to make a drive's root, though it is there.
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(folder, { recursive: true })
  const before = statSync(file, { throwIfNoEntry: false })
  // Windows would tell this as it tells a file that is locked.
  if (before?.isDirectory()) throw Object.assign(new Error(`${file} is a folder`), { code: 'EISDIR' })
  // Saves hold seat tokens and the order of the deck.
  writeFileSync(draft, text, { mode: 0o600, flush: true })
  // One run under sudo must not shut the file's owner out.
  if (before && process.getuid?.() === 0) attempt(() => chownSync(draft, before.uid, before.gid))
}

/** Gives false if something is locked. */
function putInPlace(draft: string, file: string): boolean {
  try {
    for (const other of draftsOf(file)) if (other !== draft) rmSync(other, { force: true })
    if (draft !== file) renameSync(draft, file)
    return true
  } catch (thrown) {
    if (LOCKED_CODES.includes(codeOf(thrown) ?? '')) return false
    throw thrown
  }
}

function keepTrying(draft: string, file: string, msLeft: number): void {
  function tryAgain(): void {
    waiting.delete(file)
    if (!putInPlace(draft, file) && msLeft > 0) keepTrying(draft, file, msLeft - RETRY_MS)
  }
  waiting.set(file, setTimeout(() => attempt(tryAgain), RETRY_MS).unref())
}

function stopWaiting(file: string): void {
  clearTimeout(waiting.get(file))
  waiting.delete(file)
}

/** Windows and some network disks cannot sync a folder. */
function syncFolder(path: string): void {
  attempt(() => {
    const folder = openSync(path, 'r')
    attempt(() => fsyncSync(folder))
    closeSync(folder)
  })
}

function attempt(step: () => void): void {
  try {
    step()
  } catch {
    // Nothing that has been saved depends on it.
  }
}
