import { readFileSync, writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Challenges } from '@core/library/challenges'
import { KeptProgress } from '@core/library/progress'
import { OwnTables } from '@main/desktop/own-tables'
import { diskFolder } from '@main/storage/disk-folder'
import { tableFile, tablePath } from '@main/storage/saved-table'
import { noonOn, sitDownTo } from '../../support/challenges'
import { dirWith } from '../../support/hosts'

vi.mock('electron', () => ({ powerSaveBlocker: {} }))
vi.mock('@main/desktop/app-protocol', () => ({ PAGE_ORIGIN: 'app://tens-and-twos' }))

const CHALLENGES = { daily: noonOn('2027-01-05'), ladder: { rung: 'otter' } }
const KINDS = Object.keys(CHALLENGES)

/** The app, as it starts on a data folder. */
function launch(dataDir, notify = expect.unreachable) {
  const progress = new KeptProgress(diskFolder(dataDir), notify)
  const tables = new OwnTables({ dataDir, log: () => {}, notify }, new Challenges(progress))
  onTestFinished(() => tables.close())
  const openNew = (kind) => tables.open({ kind, name: '', resume: false, challenge: CHALLENGES[kind] })
  return { progress, tables, openNew }
}

const saved = (dataDir, kind) => tableFile(dataDir, kind, expect.unreachable).read().state

async function finished(kind) {
  const { party, ann, playUntil } = sitDownTo(CHALLENGES[kind])
  await playUntil([ann])
  return party.state
}

test.each(KINDS)(
  'a %s game whose end was saved just before a crash is counted, and only once',
  async (kind) => {
    const state = await finished(kind)
    const dataDir = dirWith(state)
    await launch(dataDir).tables.summaries()
    const { tables, progress } = launch(dataDir)
    expect(progress.current[kind]).toHaveLength(1)
    expect((await tables.summaries())[kind].resumable).toBe(false)
    await tables.giveUp(kind)

    const place = state.tables[0].match.game.places.indexOf(0)
    const [result, ...others] = progress.current[kind]
    expect([result.order?.indexOf(null) ?? result.place - 1, result.gaveUp, others]).toEqual([
      place,
      undefined,
      [],
    ])
  },
)

test.each(KINDS)('asking for a new %s game resumes the one that is waiting', async (kind) => {
  const { state } = sitDownTo(CHALLENGES[kind]).party
  const dataDir = dirWith(state)
  const { tables, openNew, progress } = launch(dataDir)
  expect((await tables.summaries())[kind]).toMatchObject({ resumable: true, challenge: CHALLENGES[kind] })
  expect((await openNew(kind)).ok).toBe(true)
  await tables.close()
  expect(saved(dataDir, kind).tables[0].match.record).toEqual(state.tables[0].match.record)
  expect(progress.current[kind]).toEqual([])
})

test('giving up is last place, and the game cannot be gone back to', async () => {
  const dataDir = dirWith(sitDownTo(CHALLENGES.ladder).party.state)
  await launch(dataDir).tables.giveUp('ladder')
  const { tables, progress, openNew } = launch(dataDir)
  await tables.giveUp('ladder')
  expect(progress.current.ladder).toEqual([
    { table: 'set', rung: 'otter', order: ['easy', null], gaveUp: true },
  ])
  expect((await tables.summaries()).ladder.resumable).toBe(false)
  expect(await tables.open({ kind: 'ladder', name: '', resume: true })).toMatchObject({ ok: false })
  await openNew('ladder')
  expect(saved(dataDir, 'ladder')).toMatchObject({ tables: [], challenge: { rung: 'otter' } })
})

test('a date is not dealt again, even when the progress file is damaged', async () => {
  const dataDir = dirWith(await finished('daily'))
  const before = readFileSync(tablePath(dataDir, 'daily'), 'utf8')
  writeFileSync(`${dataDir}/progress.json`, '{"format":')
  const notices = []
  const { openNew } = launch(dataDir, (notice) => notices.push(notice.kind))
  expect(await openNew('daily')).toEqual({ ok: false, error: { code: 'notOnOffer' } })
  expect([notices, readFileSync(tablePath(dataDir, 'daily'), 'utf8')]).toEqual([['damaged'], before])
})
