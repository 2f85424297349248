import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { KeptProgress } from '@core/library/progress'
import { noProgress, withPuzzleTried } from '@core/library/shared/progress'
import { diskFolder } from '@main/storage/disk-folder'
import { tempDir } from '../../support/hosts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, copyFileSync: vi.fn(fs.copyFileSync) }
})

const tried = (id, solved) => (progress) => withPuzzleTried(progress, id, solved)

it('remembers a wrong try across a restart, and never takes a mark away', () => {
  const dir = tempDir()
  const first = new KeptProgress(diskFolder(dir), expect.unreachable)
  for (const change of [tried('a', false), tried('b', true), tried('c', false)]) first.change(change)
  const second = new KeptProgress(diskFolder(dir), expect.unreachable)
  for (const change of [tried('a', true), tried('a', true), tried('b', false), tried('constructor', true)])
    second.change(change)
  expect(new KeptProgress(diskFolder(dir), expect.unreachable).current.puzzles).toEqual({
    a: 'solved',
    b: 'firstTry',
    c: 'missed',
    constructor: 'firstTry',
  })
})

it.each(['{"format":"tens-and', '{}'])('sets %s aside with a message, and carries on', (text) => {
  const dir = tempDir()
  writeFileSync(join(dir, 'progress.json'), text)
  const notices = []
  const progress = new KeptProgress(diskFolder(dir), (notice) => notices.push(notice))
  expect(progress.current).toEqual(noProgress())
  expect(progress.change(tried('a', true))).toBe(true)
  expect(notices).toMatchObject([{ kind: 'damaged', path: join(dir, 'progress.damaged-1.json') }])
  expect(readFileSync(notices[0].path, 'utf8')).toBe(text)
  expect(readdirSync(dir).sort()).toEqual(['progress.damaged-1.json', 'progress.json'])
})

const won = { table: 't', rung: 'hare', order: [null, 'easy'] }
const good = { daily: [], ladder: [won], puzzles: { a: 'solved' } }
const textWith = (fields) =>
  JSON.stringify({ format: 'tens-and-twos/progress', version: 1, ...good, ...fields })

it.each([
  ['ladder[0]', textWith({ ladder: [{ ...won, rung: undefined, rnug: 'owl' }, won] })],
  ['ladder[0].gavUp', textWith({ ladder: [{ ...won, gavUp: true }] })],
  ['puzzles.b', textWith({ puzzles: { b: 7, a: 'solved' } })],
  ['daily', textWith({ daily: 'none' })],
  ['dayly', textWith({ daily: undefined, dayly: [{}] })],
  ['ladder', textWith().replace('"ladder"', '"ladder":[1],"ladder"')],
])('keeps the rest and a copy when %s cannot be read, and says so once', (place, text) => {
  const dir = tempDir()
  writeFileSync(join(dir, 'progress.json'), text)
  const notices = []
  expect(new KeptProgress(diskFolder(dir), (notice) => notices.push(notice)).current).toEqual(good)
  expect(notices).toEqual([{ kind: 'readInPart', path: join(dir, 'progress.damaged-1.json'), place }])
  expect(readFileSync(notices[0].path, 'utf8')).toBe(text)
  expect(new KeptProgress(diskFolder(dir), expect.unreachable).current).toEqual(good)
})

it('writes nothing over such a file until it has been copied', () => {
  const dir = tempDir()
  const [file, copy] = ['progress.json', 'progress.damaged-1.json'].map((name) => join(dir, name))
  const text = textWith({ ladder: undefined, laddr: [won] })
  writeFileSync(file, text)
  vi.mocked(copyFileSync).mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' })
  })
  const notices = []
  const progress = new KeptProgress(diskFolder(dir), ({ kind }) => notices.push(kind))
  expect([progress.change(tried('b', true)), readFileSync(file, 'utf8')]).toEqual([false, text])
  vi.mocked(copyFileSync).mockReset()
  expect([progress.ensureKept(), readFileSync(copy, 'utf8')]).toEqual([true, text])
  expect(notices).toEqual(['unsaved', 'readInPart'])
})

it('holds on to a change that the disk refuses, until it is taken', () => {
  const dir = tempDir()
  const notices = []
  const progress = new KeptProgress(diskFolder(dir), (notice) => notices.push(notice))
  mkdirSync(join(dir, 'progress.json'))
  expect(progress.change(tried('a', true))).toBe(false)
  expect(notices).toMatchObject([{ kind: 'unsaved' }])
  rmSync(join(dir, 'progress.json'), { recursive: true })
  expect(progress.ensureKept()).toBe(true)
  expect(new KeptProgress(diskFolder(dir), expect.unreachable).current.puzzles).toEqual({ a: 'firstTry' })
})
