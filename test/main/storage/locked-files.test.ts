import {
  chownSync,
  cpSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ok } from '@core/base/result'
import { StoredFile } from '@core/library/stored-file'
import { diskFolder } from '@main/storage/disk-folder'
import { tempDir } from '../../support/hosts'

/** A virus scanner, which keeps each new file from being renamed or removed for so long. */
const scanner = vi.hoisted(() => ({ holdsMs: 0, freeAt: new Map() }))
vi.mock('node:fs', async (original) => {
  const fs = await original()
  const unlessHeld =
    (act) =>
    (path, ...rest) => {
      if (Date.now() < scanner.freeAt.get(path)) throw Object.assign(new Error('EPERM'), { code: 'EPERM' })
      act(path, ...rest)
    }
  function writeFileSync(path, ...rest) {
    scanner.freeAt.set(path, Date.now() + scanner.holdsMs)
    fs.writeFileSync(path, ...rest)
  }
  return { ...fs, writeFileSync, renameSync: unlessHeld(fs.renameSync), rmSync: unlessHeld(fs.rmSync) }
})

// The clock stands still, so a write that waited for the scanner would never return.
beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  scanner.holdsMs = 0
})

const FORMAT = {
  name: 'count',
  version: 1,
  read: ({ count }) => ok(count),
  write: (count) => ({ count }),
}
const fileIn = (dir) => new StoredFile(diskFolder(dir), 'save.json', FORMAT, expect.unreachable)
const countAt = (...path) => JSON.parse(readFileSync(join(...path), 'utf8')).count

/** A file that holds 0, and whose writes of 1 and 2 are being held. */
function held(holdsMs = 5000) {
  const dir = tempDir()
  const file = fileIn(dir)
  file.write(0)
  scanner.holdsMs = holdsMs
  expect([file.write(1), file.write(2), countAt(dir, 'save.json')]).toEqual([true, true, 0])
  return { dir, file }
}

/** The folder as a crash would leave it. */
function crashed(dir) {
  const copy = tempDir()
  for (const name of readdirSync(dir).sort()) cpSync(join(dir, name), join(copy, name))
  scanner.holdsMs = 0
  return copy
}

test.each([300, 30_000])('a save that is held for %i ms counts at once, and then takes its place', (ms) => {
  const { dir, file } = held(ms)
  expect(file.read()).toBe(2)
  vi.advanceTimersByTime(ms)
  expect([readdirSync(dir), countAt(dir, 'save.json'), vi.getTimerCount()]).toEqual([['save.json'], 2, 0])
})

test('however saves and holds overlap, the latest is read, and drafts do not pile up', () => {
  const dir = tempDir()
  const file = fileIn(dir)
  for (let count = 0; count < 100; count++) {
    scanner.holdsMs = [0, 700, 0, 0, 250, 1500, 100][count % 7]
    file.write(count)
    vi.advanceTimersByTime([50, 400, 130][count % 3])
    expect(fileIn(dir).read()).toBe(count)
    expect(readdirSync(dir).length).toBeLessThan(12)
  }
  vi.advanceTimersByTime(1500)
  expect([readdirSync(dir), countAt(dir, 'save.json')]).toEqual([['save.json'], 99])
})

test('a crash during the hold loses nothing, and the next save tidies up', () => {
  const dir = crashed(held().dir)
  writeFileSync(join(dir, 'save.json.new-3'), '{"format":"count","version":1,"cou')
  expect(fileIn(dir).read()).toBe(2)
  fileIn(dir).write(3)
  expect([readdirSync(dir), countAt(dir, 'save.json')]).toEqual([['save.json'], 3])
})

test('a file that someone has put there since the crash wins', () => {
  const dir = crashed(held().dir)
  utimesSync(join(dir, 'save.json'), new Date(), Date.now() / 1000 + 3600)
  expect(fileIn(dir).read()).toBe(0)
})

test('setting aside and removing wait for the latest save, which then does not come back', () => {
  vi.spyOn(Atomics, 'wait').mockImplementation((_cell, _index, _value, ms) =>
    vi.setSystemTime(Date.now() + ms),
  )
  const aside = held(1000)
  expect([countAt(aside.file.setAside('old')), aside.file.read()]).toEqual([2, null])
  scanner.holdsMs = 0
  const removed = held(1000)
  removed.file.remove()
  vi.advanceTimersByTime(60_000)
  expect([readdirSync(aside.dir), readdirSync(removed.dir)]).toEqual([['save.old-1.json'], []])
})

test.skipIf(process.platform === 'win32')('a save that is a link stays one', () => {
  const [dir, elsewhere] = [tempDir(), tempDir()]
  fileIn(elsewhere).write(0)
  symlinkSync(join(elsewhere, 'save.json'), join(dir, 'save.json'))
  fileIn(dir).write(1)
  expect([lstatSync(join(dir, 'save.json')).isSymbolicLink(), countAt(elsewhere, 'save.json')]).toEqual([
    true,
    1,
  ])
})

test.runIf(process.getuid?.() === 0)('root leaves a save with its owner', () => {
  const dir = tempDir()
  fileIn(dir).write(0)
  chownSync(join(dir, 'save.json'), 1234, 1234)
  fileIn(dir).write(1)
  expect(statSync(join(dir, 'save.json'))).toMatchObject({ uid: 1234, gid: 1234 })
})
