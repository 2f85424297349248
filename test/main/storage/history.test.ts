import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { presetRules, rulesFor } from '@shared/presets'
import { GameHistory } from '../../../src/main/storage/history'
import { readRecordFile } from '../../../src/main/storage/record-file'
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
  const history = new GameHistory(dir, () => {})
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
  expect(damaged).toEqual([{ file: pathOf(latest), cause: expect.stringMatching(/^dealer: must be a seat/) }])
})

test('a damaged index loses nothing', () => {
  const { dir, history } = historyOf('a', 'b')
  const before = history.list()
  writeFileSync(join(dir, 'history-index.json'), '[{"stamp":')
  expect(history.list()).toEqual(before)
})

test('a game that cannot be written gives a warning', () => {
  const dir = tempDir()
  const notify = vi.fn()
  writeFileSync(join(dir, 'history'), '')
  new GameHistory(dir, notify).keep(finished('a'))
  expect(notify.mock.calls).toMatchObject([[{ kind: 'unsaved' }]])
})
