import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { newEvening } from '@core/party/shared/evening'
import { EveningHistory } from '@core/library/evenings'
import { diskFolder } from '@main/storage/disk-folder'

const report = (number, games) => ({
  table: 'abc',
  name: 'Kitchen',
  foolTitle: null,
  evening: { ...newEvening(number), games },
})
const day = (date) => new Date(Date.UTC(2026, 0, date))

function kept() {
  const dataDir = mkdtempSync(join(tmpdir(), 'tens-and-twos-'))
  onTestFinished(() => rmSync(dataDir, { recursive: true }))
  const notices = []
  return {
    dir: join(dataDir, 'evenings'),
    notices,
    open: () => new EveningHistory(diskFolder(dataDir), (notice) => notices.push(notice.kind)),
  }
}

test('an evening is kept once, as of its latest game', () => {
  const { open } = kept()
  for (const [number, games, date] of [
    [1, 2, 1],
    [1, 3, 2],
    [2, 2, 3],
    [1, 3, 4],
  ])
    open().keep(report(number, games), day(date))
  expect(open().list()).toEqual([
    { ...report(2, 2), finishedAt: day(3).toISOString() },
    { ...report(1, 3), finishedAt: day(2).toISOString() },
  ])
})

test('a damaged one is set aside with a word, and harms no other', () => {
  const { open, dir, notices } = kept()
  for (const number of [1, 2]) open().keep(report(number, 2), day(number))
  writeFileSync(join(dir, readdirSync(dir)[0]), '{"format":')
  expect([open().list().length, open().list().length, notices, readdirSync(dir).length]).toEqual([
    1,
    1,
    ['damaged'],
    2,
  ])
})
