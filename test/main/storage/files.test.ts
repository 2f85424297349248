import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeDurably } from '@main/storage/durable-write'
import { logFile, logPath } from '@main/storage/log-file'
import { defaultSettings, settingsFile } from '@main/storage/settings'
import { tempDir } from '../../support/hosts'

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

test('one bad entry costs no other token, and the settings are copied first', () => {
  const dir = tempDir()
  const seat = { table: 'a', token: 'secret' }
  const text = JSON.stringify({ preferences: { seats: [{ table: 'b', token: 7 }, seat], ruleSets: 'none' } })
  writeFileSync(join(dir, 'settings.json'), text)
  const notices = []
  expect(settingsFile(dir, (notice) => notices.push(notice)).read().preferences.seats).toEqual([seat])
  expect(notices).toMatchObject([{ kind: 'readInPart', place: 'preferences.seats[0]' }])
  expect(readFileSync(notices[0].path, 'utf8')).toBe(text)
  expect(settingsFile(dir, expect.unreachable).read().preferences.seats).toEqual([seat])
})

test('a write that follows a failed one at once is not undone by its tidying up', () => {
  const dir = tempDir()
  for (let round = 0; round < 200; round++) {
    const folder = join(dir, String(round))
    writeFileSync(folder, '')
    expect(() => writeDurably(join(folder, 'save.json'), 'refused')).toThrow()
    rmSync(folder)
    writeDurably(join(folder, 'save.json'), 'kept')
    expect(readFileSync(join(folder, 'save.json'), 'utf8')).toBe('kept')
  }
})
