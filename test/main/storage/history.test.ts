import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { GameHistory } from '@core/library/history'
import { levelsIn } from '@core/library/shared/levels'
import { presetRules, rulesFor } from '@core/rules/presets'
import { diskFolder } from '@main/storage/disk-folder'
import { readRecordFile } from '@main/storage/record-file'
import { told } from '../../support/causes'
import { randomGame, seededRandom } from '../../support/games'
import { tempDir } from '../../support/hosts'

const steps = [...randomGame(rulesFor(presetRules('four-down'), 5), 5, seededRandom(1))]
const { record, game } = steps.at(-1)
const finished = (id, changes) => ({
  id,
  record,
  seat: 1,
  levels: ['easy', null, null, null, null],
  ...changes,
})

function historyOf(...ids) {
  const dir = tempDir()
  const history = new GameHistory(diskFolder(dir), () => {})
  for (const [day, id] of ids.entries()) history.keep(finished(id), new Date(Date.UTC(2026, 0, day + 1)))
  return { dir, history, pathOf: ({ file }) => join(dir, 'history', file) }
}

test('a game is kept once, latest first, as a record that replay reads', () => {
  const { history, pathOf } = historyOf('a', '../b', 'a')
  const { games } = history.list()
  expect(games.map((kept) => kept.finishedAt.slice(0, 10))).toEqual(['2026-01-02', '2026-01-01'])
  expect(games[0]).toMatchObject({ preset: 'four-down', houseRules: false, seat: 1, places: game.places })
  expect(readRecordFile(pathOf(games[0])).value.record).toEqual(record)
})

test('what is not a finished game is not kept', () => {
  const { history } = historyOf()
  history.keep(finished('a', { record: steps[9].record }))
  history.keep(finished('b', { record: { ...record, deck: [] } }))
  expect(history.list()).toEqual({ games: [], damaged: [] })
})

test('listing again replays only what has changed', () => {
  const { history, pathOf } = historyOf('a', 'b', 'c')
  const [latest, middle] = history.list().games
  writeFileSync(pathOf(latest), readFileSync(pathOf(latest), 'utf8').replace('"dealer":', '"dealer":7'))
  rmSync(pathOf(middle))
  const read = vi.spyOn(history, 'read')
  const { games, damaged } = history.list()
  expect(read.mock.calls).toEqual([[latest.file]])
  expect(games).toHaveLength(1)
  expect(damaged.map(told)).toEqual([
    { file: pathOf(latest), cause: expect.stringMatching(/^dealer: must be a seat/) },
  ])
})

test('a damaged index loses nothing', () => {
  const { dir, history } = historyOf('a', 'b')
  const before = history.list()
  writeFileSync(join(dir, 'history-index.json'), '[{"stamp":')
  expect(history.list()).toEqual(before)
})

test('a game that `serve` has kept is listed once, as the app’s own, if the app had a seat in it', () => {
  const history = new GameHistory(diskFolder(tempDir()), () => {})
  const { record } = [...randomGame(presetRules('idiot'), 2, seededRandom(1))].at(-1)
  for (const seat of [null, 1, null])
    history.keep({ id: 'one', record, seat, levels: [null, null], challenge: 'daily' })
  expect(history.list().games).toMatchObject([{ seat: 1, challenge: 'daily' }])
})

test('a game that the disk refuses gives one warning, and is kept once the disk takes it', () => {
  const dir = tempDir()
  const notify = vi.fn()
  writeFileSync(join(dir, 'history'), '')
  const history = new GameHistory(diskFolder(dir), notify)
  history.keep(finished('a'), new Date('2026-01-01'))
  history.keep(finished('a'))
  expect(history.ensureKept()).toBe(false)
  expect(notify.mock.calls).toMatchObject([[{ kind: 'unsaved' }]])

  rmSync(join(dir, 'history'))
  expect(history.ensureKept()).toBe(true)
  expect(new GameHistory(diskFolder(dir), notify).list().games).toMatchObject([
    { finishedAt: '2026-01-01T00:00:00.000Z' },
  ])
})

test('a watched game has no seat, and lies in a folder of its own', () => {
  const { dir, history } = historyOf()
  history.keep(finished('a', { seat: null }))
  const { games, damaged } = history.list()
  expect({ games, damaged }).toMatchObject({ games: [{ seat: null, places: game.places }], damaged: [] })
  expect(history.read(games[0].file).value.match.record).toEqual(record)
  expect(readdirSync(join(dir, 'history'))).toEqual(['watched'])
})

test('standing up after a game does not keep it again as watched', () => {
  const { history } = historyOf('a')
  history.keep(finished('a', { seat: null }))
  expect(history.list().games).toMatchObject([{ seat: 1 }])
})

test.each([
  ['an export', { levels: [null, 'hard'] }, ['Ann', 'Fox'], [null, 'hard']],
  ['a history file', { kept: { levels: ['easy', null] } }, ['Fox', 'Ann'], ['easy', null]],
  ['an arena record', {}, ['expert', 'easy'], ['expert', 'easy']],
  ['a person called easy', {}, ['Ann', 'easy'], [null, null]],
  ['people called by levels', { levels: [null, null] }, ['hard', 'easy'], [null, null]],
  ['no list', { levels: 'hard', kept: 3 }, ['Ann', 'Fox'], [null, null]],
  ['too few, and no word', { levels: [{}] }, ['Ann', 'Fox'], [null, null]],
  ['too many, and too long', { levels: ['x'.repeat(9999), '', 'easy'] }, ['A', 'B'], ['x'.repeat(24), null]],
])('the levels in %s', (_, document, players, levels) => {
  expect(levelsIn(document, players)).toEqual(levels)
})
