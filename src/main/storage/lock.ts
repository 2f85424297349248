import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readlinkSync, realpathSync, rmSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf } from '@core/base/faults'
import { fail, ok, type Result } from '@core/base/result'

/** Stands for a holder that is there but does not say who it is, as when it is suspended. */
export const UNKNOWN_HOLDER = 0

const ANSWER_MS = 1000
/** Versions of Node pad a shorter name in different ways, and would then not see each other's. */
const ABSTRACT_NAME_BYTES = 108

/**
 * Claims a path by listening on a local socket that is named after it. The system gives a name to one process,
 * and takes it back when that ends. Gives a function that lets go, or the id of the process that has it.
 * Where no socket may be opened, nothing is locked.
 */
export async function lock(path: string): Promise<Result<() => void, number>> {
  const name = socketName(resolve(path))
  // Wine lets a second process listen under a pipe's name, so the question comes first.
  const known = process.platform === 'win32' ? await holderOf(name) : null
  if (known !== null) return fail(known)

  for (let attempt = 0; attempt < 3; attempt++) {
    const server = createServer((asker) =>
      asker
        .on('error', () => {})
        .end(String(process.pid))
        .unref(),
    )
    try {
      await once(server.listen(name).unref(), 'listening')
      // Failing to answer someone takes nothing from the lock.
      server.on('error', () => {})
      return ok(() => void server.close())
    } catch (thrown) {
      if (codeOf(thrown) !== 'EADDRINUSE') break
    }
    const holder = await holderOf(name)
    if (holder !== null) return fail(holder)
    removeLeftover(name)
  }
  return ok(() => {})
}

function socketName(path: string): string {
  const isLinux = process.platform === 'linux'
  const key = isLinux ? realPath(path) : realPath(path).normalize().toLowerCase()
  const name = `tens-and-twos-${createHash('sha256').update(key).digest('hex').slice(0, 32)}`
  if (isLinux) return `\0${name}`.padEnd(ABSTRACT_NAME_BYTES, '-')
  // Not the user's temporary folder, which differs with how a process was started.
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`
}

/** The one spelling of a path, which stays the same when its folders are deleted. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (thrown) {
    if (dirname(path) === path) return path
    const folder = realPath(dirname(path))
    const target = codeOf(thrown) === 'ENOENT' ? linkAt(path) : null
    return target === null ? join(folder, basename(path)) : realPath(resolve(folder, target))
  }
}

function linkAt(path: string): string | null {
  try {
    return readlinkSync(path)
  } catch {
    return null
  }
}

/** Null if nobody listens there. */
async function holderOf(name: string): Promise<number | null> {
  const socket = connect(name)
  try {
    const [answer] = await once(socket, 'data', { signal: AbortSignal.timeout(ANSWER_MS) })
    return Number(String(answer)) || UNKNOWN_HOLDER
  } catch (thrown) {
    return ['ECONNREFUSED', 'ECONNRESET', 'ENOENT'].includes(codeOf(thrown) ?? '') ? null : UNKNOWN_HOLDER
  } finally {
    socket.destroy()
  }
}

/** Where a socket is a file, as on macOS, a crash leaves the file behind. */
function removeLeftover(name: string): void {
  try {
    if (name.startsWith('/')) rmSync(name)
  } catch {
    // The next attempt shows whether it is still in the way.
  }
}
