import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { lock, UNKNOWN_HOLDER } from '@main/storage/lock'
import { tablePath } from '@main/storage/saved-table'
import { unwrap } from '../../support/games'
import { tempDir } from '../../support/hosts'
import { startServe } from '../../support/serve'

const heldBy = (pid) => ({ ok: false, error: pid })
const onPosix = test.skipIf(process.platform === 'win32')

async function take(path) {
  const taken = await lock(path)
  if (taken.ok) onTestFinished(taken.value)
  return taken
}

async function serve(dataDir = join(tempDir(), 'data')) {
  const started = await startServe({ dataDir })
  onTestFinished(() => started.kill())
  return { ...started, path: tablePath(dataDir, 'serve') }
}

test('a lock has one holder until it is let go, however many ask at once', async () => {
  const path = join(tempDir(), 'new folder', 'save.json')
  const [first, ...others] = await Promise.all([lock(path), lock(path), lock(path)])
  expect(others).toEqual([heldBy(process.pid), heldBy(process.pid)])
  unwrap(first)()
  expect((await take(path)).ok).toBe(true)
})

onPosix('it holds when the data folder is deleted, by any spelling of the path', async () => {
  const { dataDir, path, pid } = await serve()
  const link = join(tempDir(), 'link')
  symlinkSync(dataDir, link)
  rmSync(dataDir, { recursive: true })
  expect([await take(path), await take(tablePath(link, 'serve'))]).toEqual([heldBy(pid), heldBy(pid)])
})

onPosix('it holds while its holder is suspended', async () => {
  const { path, pid } = await serve()
  process.kill(pid, 'SIGSTOP')
  expect(await take(path)).toEqual(heldBy(UNKNOWN_HOLDER))
})

test('it ends with its process', async () => {
  const { path, kill } = await serve()
  await kill()
  expect((await take(path)).ok).toBe(true)
})

onPosix('where a socket is a file, as on macOS, the one that a crash leaves is no obstacle', async () => {
  const asMac = `Object.defineProperty(process,'platform',{value:'darwin'})`
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${asMac}` }
  const dataDir = tempDir()
  const first = await startServe({ dataDir, env })
  onTestFinished(() => first.kill())
  rmSync(join(dataDir, 'tables'), { recursive: true })
  await expect(startServe({ dataDir, env })).rejects.toThrow(`process ${first.pid}`)
  await first.kill()
  const second = await startServe({ dataDir, env })
  onTestFinished(() => second.stop())
  rmSync(join(dataDir, 'tables'), { recursive: true })
  await expect(startServe({ dataDir, env })).rejects.toThrow(`process ${second.pid}`)
})
