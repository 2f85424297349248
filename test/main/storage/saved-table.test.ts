import fs, { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { deviceIdOf } from '@core/party/guest-list'
import { presetRules } from '@core/rules/presets'
import { tableFile, tablePath } from '@main/storage/saved-table'
import { told } from '../../support/causes'
import { findPosition } from '../../support/games'
import { dirWith } from '../../support/hosts'
import { stagedTable } from '../../support/tables'

const disk = vi.hoisted(() => ({ room: Infinity, readOnly: false }))
vi.mock('node:fs', async (original) => {
  const fs = await original()
  const refuse = (code) => {
    throw Object.assign(new Error(code), { code })
  }
  function writeFileSync(path, data, options) {
    if (disk.readOnly) refuse('EROFS')
    // As the system does, it takes what fits before it fails.
    fs.writeFileSync(path, data.slice(0, disk.room), options)
    if (data.length > disk.room) refuse('ENOSPC')
  }
  return { ...fs, writeFileSync }
})
afterEach(() => void Object.assign(disk, { room: Infinity, readOnly: false }))

const state = stagedTable(
  findPosition(presetRules('idiot'), 3, (game) => game.step === 12),
  { bots: [2] },
)
const saved = { state, port: 21010 }

function stored(rewrite = (text) => text) {
  const dir = dirWith(state, saved.port)
  const path = tablePath(dir, 'serve')
  writeFileSync(path, rewrite(readFileSync(path, 'utf8')))
  const notices = []
  const open = () => tableFile(dir, 'serve', (notice) => notices.push(notice))
  return { path, bytes: readFileSync(path), notices, open, file: open() }
}
const edited = (edit) => (text) => JSON.stringify({ ...JSON.parse(text), ...edit(JSON.parse(text)) })

test.each([
  ['UTF-8', (text) => text],
  ['UTF-8 with a byte-order mark', (text) => `\uFEFF${text}`],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
])('a save in %s is read', (_, rewrite) => {
  const { file, notices } = stored(rewrite)
  expect([file.read(), notices]).toEqual([saved, []])
})

test.skipIf(process.platform === 'win32')('a save is for its user’s eyes alone', () => {
  expect(statSync(stored().path).mode & 0o777).toBe(0o600)
})

describe('a damaged save', () => {
  test.each([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, 500)],
    ['not valid JSON', (text) => `x${text}`],
    ['format', edited(() => ({ format: 'other' }))],
    ['record: deck', edited(({ record }) => ({ record: { ...record, deck: [] } }))],
    ['moves[0]', edited(({ record }) => ({ record: { ...record, moves: [{ seat: 0, type: 'draw' }] } }))],
    ['do not match', edited(({ seats }) => ({ seats: seats.slice(1) }))],
    ['name: has more than the limit of 100,000 characters', edited(() => ({ name: 'x'.repeat(100_001) }))],
    ['an id', edited(() => ({ nextPlayerId: 1 }))],
    ['a token', (text) => text.replaceAll(deviceIdOf('token-1'), deviceIdOf('token-0'))],
  ])('is set aside whole, with its cause: %s', (cause, rewrite) => {
    const { file, notices, bytes } = stored(rewrite)
    expect(file.read()).toBeNull()
    file.write(saved)
    expect(notices.map(told)).toEqual([
      { kind: 'damaged', path: expect.any(String), cause: expect.stringContaining(cause) },
    ])
    expect(readFileSync(notices[0].path)).toEqual(bytes)
    expect(file.read()).toEqual(saved)
  })

  test('never replaces one that was set aside before', () => {
    const { file, path, notices } = stored(() => 'first')
    file.read()
    writeFileSync(path, 'second')
    file.read()
    expect(notices.map((notice) => readFileSync(notice.path, 'utf8'))).toEqual(['first', 'second'])
  })

  test('may be a folder', () => {
    const { file, path } = stored()
    fs.rmSync(path)
    mkdirSync(join(path, 'inside'), { recursive: true })
    expect([file.read(), file.write(saved)]).toEqual([null, true])
  })
})

test('a newer save is left untouched, and this release keeps a file of its own', () => {
  const { file, open, path, bytes, notices } = stored(edited(() => ({ version: 4 })))
  expect([file.read(), file.write(saved), notices]).toEqual([null, true, [{ kind: 'newer', path }]])
  expect([open().read(), readFileSync(path)]).toEqual([saved, bytes])
})

test.each([
  ['the disk is full', { room: 100 }],
  ['the disk is read-only', { readOnly: true }],
])('when %s the last save survives, with one warning', (cause, trouble) => {
  const { file, path, notices } = stored()
  const later = { ...saved, port: 21011 }
  Object.assign(disk, trouble)
  expect([file.write(later), file.write(later)]).toEqual([false, false])
  expect([file.read(), notices.map(told)]).toEqual([saved, [{ kind: 'unsaved', path, cause }]])
  expect(readdirSync(dirname(path))).toEqual(['serve.json'])
  Object.assign(disk, { room: Infinity, readOnly: false })
  expect([file.write(later), file.read()]).toEqual([true, later])
})
