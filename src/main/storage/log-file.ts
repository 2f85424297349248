import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'

const MAX_LOG_BYTES = 1_000_000

export type Log = (line: string) => void

export function logPath(dataDir: string): string {
  return join(dataDir, 'tens-and-twos.log')
}

/** What the host and the network did, for when something goes wrong. It never holds a card or a token. */
export function logFile(dataDir: string): Log {
  const path = logPath(dataDir)
  return (line) => {
    try {
      mkdirSync(dirname(path), { recursive: true })
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES)
        renameSync(path, `${path}.old`)
      appendFileSync(path, `${new Date().toISOString()} ${line.replace(/\p{Cc}+/gu, ' ')}\n`)
    } catch {
      // Play goes on without a log.
    }
  }
}
