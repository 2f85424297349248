import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { startHost } from '@main/host/start-host'
import { LIMITS } from '@main/lan/limits'
import { OwnerToken } from '@main/storage/owner-token'
import { tableFile } from '@main/storage/saved-table'
import { FakeClock } from './clock'
import { unwrap } from './games'

/** A folder that goes when the test ends. */
export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'tens-and-twos-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

/** A data folder that holds this table, and the token of a staged table's owner. */
export function dirWith(state, port = null) {
  const dir = tempDir()
  tableFile(dir, state.kind, () => {}).write({ state, port })
  new OwnerToken(dir, state.kind, () => {}).keep('token-0')
  return dir
}

export function hostOptions({ limits, ...options } = {}) {
  return {
    kind: 'serve',
    name: 'Kitchen',
    resume: true,
    host: '127.0.0.1',
    port: 0,
    dataDir: options.dataDir ?? tempDir(),
    rendererDir: 'out/renderer',
    clock: new FakeClock(),
    limits: { ...LIMITS, ...limits },
    log: () => {},
    notify: () => {},
    ...options,
  }
}

/** A real host in this process, on loopback and a fake clock. It closes when the test ends. */
export async function openHost(chosen) {
  const [logged, notices] = [[], []]
  const options = hostOptions({
    log: (line) => logged.push(line),
    notify: (notice) => notices.push(notice),
    ...chosen,
  })
  const host = unwrap(await startHost(options))
  onTestFinished(host.close)
  const port = Number(host.address.split(':').at(-1))
  return { ...host, port, clock: options.clock, dataDir: options.dataDir, logged, notices }
}
