import { spawnSync } from 'node:child_process'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lock } from '../../../src/main/storage/lock'
import { logFile, logPath } from '../../../src/main/storage/log-file'
import { defaultSettings, settingsFile } from '../../../src/main/storage/settings'
import { unwrap } from '../../support/games'
import { tempDir } from '../../support/hosts'

test('a lock has one holder until it is let go', () => {
  const path = join(tempDir(), 'new folder', 'save.json')
  const unlock = unwrap(lock(path))
  expect(lock(path)).toEqual({ ok: false, error: process.pid })
  unlock()
  expect(lock(path).ok).toBe(true)
})

test.each([
  ['a living process', false, () => ({ pid: process.ppid })],
  ['a process that has ended', true, () => ({ pid: spawnSync(process.execPath, ['-v']).pid })],
  ['an earlier boot', true, () => ({ pid: process.ppid, bootedAt: 0 })],
  ['nobody', true, () => ({ pid: 'damaged' })],
])('a lock left by %s can be taken: %s', (_, isFree, holder) => {
  const path = join(tempDir(), 'save.json')
  const unlock = unwrap(lock(path))
  const ours = JSON.parse(readFileSync(`${path}.lock`, 'utf8'))
  unlock()
  writeFileSync(`${path}.lock`, JSON.stringify({ ...ours, ...holder() }))
  expect(lock(path).ok).toBe(isFree)
  expect(JSON.parse(readFileSync(`${path}.lock`, 'utf8')).pid).toBe(isFree ? process.pid : process.ppid)
})

test('the log keeps each entry to one line, and starts afresh when large', () => {
  const dir = tempDir()
  const log = logFile(dir)
  log('x'.repeat(1_000_000))
  log('one\nline')
  expect(readFileSync(logPath(dir), 'utf8')).toMatch(/^\S+ one line\n$/)
  expect(statSync(`${logPath(dir)}.old`).size).toBeGreaterThan(1_000_000)
})

test('a damaged setting falls back alone', () => {
  const dir = tempDir()
  writeFileSync(join(dir, 'settings.json'), '{"preferences":{"name":"Ann","sound":7},"window":"wide"}')
  const { preferences, window } = defaultSettings()
  expect(settingsFile(dir, () => {}).read()).toEqual({ preferences: { ...preferences, name: 'Ann' }, window })
})
