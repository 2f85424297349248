import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { uptime } from 'node:os'
import { dirname } from 'node:path'
import * as z from 'zod'
import { parseJson } from '@shared/faults'
import { fail, ok, type Result } from '@shared/result'

const holderSchema = z.object({ pid: z.int().positive(), bootedAt: z.number() })

/** Clocks drift, but two boots are never this close together with a game in between. */
const SAME_BOOT_MS = 30_000

const held = new Set<string>()
const bootedAt = (): number => Math.round(Date.now() - uptime() * 1000)

/**
 * Keeps a save to one process, and gives a function that lets go, or the id of the process that has it.
 * A lock that goes stale by age would make a host that crashed wait, so this one asks if its holder lives.
 */
export function lock(savePath: string): Result<() => void, number> {
  const path = `${savePath}.lock`
  const holder = held.has(path) ? process.pid : take(path)
  if (holder !== null) return fail(holder)
  held.add(path)
  return ok(() => {
    held.delete(path)
    try {
      rmSync(path)
    } catch {
      // A lock left behind is stale as soon as this process ends.
    }
  })
}

/** Creates before it removes, so that of two processes that start together, one cannot undo the other's lock. */
function take(path: string): number | null {
  for (const isStale of [false, true]) {
    try {
      mkdirSync(dirname(path), { recursive: true })
      if (isStale) rmSync(path, { force: true })
      writeFileSync(path, JSON.stringify({ pid: process.pid, bootedAt: bootedAt() }), { flag: 'wx' })
      return null
    } catch {
      const holder = livingHolder(path)
      if (holder !== null) return holder
    }
  }
  // On a disk that takes no lock, no save can be spoiled either.
  return null
}

function livingHolder(path: string): number | null {
  try {
    const holder = holderSchema.parse(parseJson(readFileSync(path, 'utf8')))
    const isStale = holder.pid === process.pid || Math.abs(holder.bootedAt - bootedAt()) > SAME_BOOT_MS
    // Signal 0 sends nothing, and throws unless a process of ours has this id.
    return !isStale && process.kill(holder.pid, 0) ? holder.pid : null
  } catch {
    return null
  }
}
