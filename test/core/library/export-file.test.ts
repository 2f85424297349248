import { readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { inEnglish } from '@core/base/in-english'
import { archiveStore } from '@core/library/archive-store'
import { PastGames } from '@core/library/past-games'
import { KeptProgress } from '@core/library/progress'
import { newEvening } from '@core/party/shared/evening'
import { presetRules } from '@core/rules/presets'
import { diskFolder } from '@main/storage/disk-folder'
import { noonOn } from '../../support/challenges'
import { randomGame, seededRandom } from '../../support/games'
import { tempDir } from '../../support/hosts'

const bytesOf = (text) => new TextEncoder().encode(text)
const tried = (date, place) => ({ ...noonOn(date), table: date, place, players: 3, moves: 20 })
const climb = (table) => ({ table, rung: 'otter', order: [null, 'easy'] })
const report = (games) => ({
  table: 'abc',
  name: 'Kitchen',
  foolTitle: null,
  evening: { ...newEvening(1), games },
})

function device({ seeds = [], eveningGames, ...achieved } = {}) {
  const dir = tempDir()
  const past = new PastGames(diskFolder(dir), '', expect.unreachable)
  const progress = new KeptProgress(diskFolder(dir), expect.unreachable)
  progress.change((before) => ({ ...before, ...achieved }))
  for (const seed of seeds) {
    const { record } = [...randomGame(presetRules('tens-and-twos'), 2, seededRandom(seed))].at(-1)
    const game = { id: String(seed), record, seat: seed === 1 ? null : 0, levels: [null, 'hard'] }
    past.history.keep(game, new Date(Date.UTC(2026, 0, seed)))
  }
  if (eveningGames) past.evenings.keep(report(eveningGames), new Date(Date.UTC(2026, 0, eveningGames)))
  return { ...archiveStore(async () => past, progress), dir, progress }
}

const played = () =>
  device({
    seeds: [1, 2],
    eveningGames: 3,
    daily: [tried('2027-01-01', 1), tried('2027-01-02', 1)],
    ladder: [climb('a')],
    puzzles: { one: 'firstTry', two: 'missed' },
  })

test('an empty device gets all of another’s, and exports the same file', async () => {
  const [from, to] = [played(), device()]
  const text = await from.exportAll()
  expect(await to.importAll(bytesOf(text))).toEqual({
    ok: true,
    value: { games: 2, evenings: 1, results: 5 },
  })
  expect(await to.history()).toEqual(await from.history())
  expect(await to.exportAll()).toBe(text)
})

test('an import adds what is new and takes nothing away, and a second changes nothing', async () => {
  const file = bytesOf(await played().exportAll())
  const to = device({
    seeds: [2, 3],
    eveningGames: 2,
    daily: [tried('2027-01-02', 3)],
    ladder: [climb('b')],
    puzzles: { one: 'missed', two: 'solved' },
  })
  expect((await to.importAll(file)).value).toEqual({ games: 1, evenings: 1, results: 3 })
  expect(to.progress.current).toMatchObject({
    daily: [tried('2027-01-01', 1), tried('2027-01-02', 3)],
    ladder: [climb('b'), climb('a')],
    puzzles: { one: 'firstTry', two: 'solved' },
  })
  expect(await to.evenings()).toMatchObject([
    { evening: { games: 3 }, finishedAt: '2026-01-03T00:00:00.000Z' },
  ])
  const once = await to.exportAll()
  expect((await to.importAll(file)).value).toEqual({ games: 0, evenings: 0, results: 0 })
  expect(await to.exportAll()).toBe(once)
})

test('a game whose file has been renamed does not come back as a second one', async () => {
  const own = device({ seeds: [2] })
  const history = join(own.dir, 'history')
  renameSync(join(history, readdirSync(history)[0]), join(history, 'my best game.json'))
  expect((await own.importAll(bytesOf(await own.exportAll()))).value.games).toBe(0)
})

test.each([
  ['another kind of file', (file) => (file.format = 'tens-and-twos/rules'), /^it is not an export/],
  ['a later version', (file) => (file.version = 2), /^version: 2 is newer/],
  ['no games', (file) => delete file.games, /^games: is missing/],
  ['a damaged last game', (file) => file.games[1].moves.splice(3, 2), /^games\[1\]: moves\[\d+\]/],
  ['an id that is a path', (file) => (file.games[0].id = '../progress'), /^games\[0\]\.id: /],
  ['a damaged result', (file) => (file.progress.daily[1].place = 0), /^progress\.daily\[1\]: /],
  ['a damaged evening', (file) => (file.evenings[0].name = 7), /^evenings\[0\]\.name: must be text/],
])('a file with %s is refused whole, with its cause', async (_, damage, cause) => {
  const file = JSON.parse(await played().exportAll())
  damage(file)
  const to = device()
  const before = await to.exportAll()
  expect(inEnglish((await to.importAll(bytesOf(JSON.stringify(file)))).error)).toMatch(cause)
  expect(await to.exportAll()).toBe(before)
})

test('a file past the limit is refused unread', async () => {
  const { error } = await device().importAll(new Uint8Array(64 * 2 ** 20 + 1))
  expect(inEnglish(error)).toBe('it is larger than the limit of 64 MiB')
})
