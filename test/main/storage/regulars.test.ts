import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { rate, rating } from 'openskill'
import { bradleyTerryFull } from 'openskill/models'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { inEnglish } from '@core/base/in-english'
import { loserOf } from '@core/party/shared/evening'
import { pageOf } from '@core/party/shared/regulars'
import { BookFiles } from '@main/storage/regulars'
import { csvOf } from '@main/storage/regulars-csv'
import { fiveSundays, playEvening, recordedGames } from '../../support/evenings'

const root = mkdtempSync(join(tmpdir(), 'tens-and-twos-'))
const sundays = join(root, 'sundays')
let parties
beforeAll(() => void (parties = fiveSundays(sundays)))
afterAll(() => rmSync(root, { recursive: true }))

function open(from) {
  const dir = mkdtempSync(join(root, 'book-'))
  if (from) cpSync(from, dir, { recursive: true })
  const notices = []
  const files = new BookFiles(dir, (notice) => notices.push(notice))
  const table = (year = null) => pageOf(files.read(), year).regulars
  return { dir, files, notices, table, row: (name) => table().find((regular) => regular.name === name) }
}

const byName = (rows) => Object.fromEntries(rows.map(({ name, ...figures }) => [name, figures]))
const counts = (rows) =>
  byName(rows.map(({ name, evenings, games, wins, losses }) => ({ name, evenings, games, wins, losses })))
const editJson = (path, edit) =>
  writeFileSync(path, JSON.stringify(edit(JSON.parse(readFileSync(path, 'utf8')))))
const filesIn = (...folder) => readdirSync(join(...folder)).map((file) => join(...folder, file))

/** Each person's figures, worked out from the records with none of the book's code. */
function fromRecords(games, nameOf) {
  const orders = games.map(({ at, order }) => ({
    day: new Date(at).toDateString(),
    order: order.map((name) => name && nameOf(name)),
  }))
  const names = [...new Set(orders.flatMap(({ order }) => order.filter(Boolean)))]
  const skills = Object.fromEntries(names.map((name) => [name, rating({ sigma: 25 / 9 })]))
  for (const people of orders.map(({ order }) => order.filter(Boolean))) {
    const rated = rate(
      people.map((name) => [skills[name]]),
      { model: bradleyTerryFull, beta: 25 / 3 },
    )
    people.forEach((name, place) => ([skills[name]] = rated[place]))
  }
  const ahead = (a, b) =>
    orders.filter(({ order }) => order.includes(a) && order.indexOf(a) < order.indexOf(b)).length
  const lead = (a, b) => ahead(a, b) - ahead(b, a)
  return byName(
    names.map((name) => {
      const own = orders.filter(({ order }) => order.includes(name))
      const results = own.map(({ order }) =>
        order[0] === name ? 'win' : order.at(-1) === name ? 'loss' : 'between',
      )
      return {
        name,
        evenings: new Set(own.map(({ day }) => day)).size,
        games: own.length,
        wins: results.filter((result) => result === 'win').length,
        losses: results.filter((result) => result === 'loss').length,
        form: results.slice(-5),
        rating: Math.round(40 * skills[name].mu),
        trailsBy: Math.max(0, ...names.map((other) => lead(other, name))),
      }
    }),
  )
}

const inBook = (rows) =>
  byName(
    rows.map(({ name, evenings, games, wins, losses, form, rating, nemesis }) => ({
      ...{ name, evenings, games, wins, losses, form, rating },
      trailsBy: nemesis ? nemesis.ahead - nemesis.behind : 0,
    })),
  )
const asTyped = (name) => (name === 'a NN' ? 'Ann' : name)
const asMeant = (name) => (name === 'Anm' ? 'Ann' : asTyped(name))

describe('five evenings', () => {
  test('give the figures of their records, before a merge, after it, and once it is undone', () => {
    const { files, table } = open(sundays)
    const games = recordedGames(sundays)
    expect(games).toHaveLength(18)
    const before = table()
    expect(inBook(before)).toEqual(fromRecords(games, asTyped))

    expect(files.change({ kind: 'merge', name: 'anm', into: 'ANN' })).toBeNull()
    expect(inBook(table())).toEqual(fromRecords(games, asMeant))
    expect(inBook(table(2026))).toEqual(fromRecords(games.slice(6), asMeant))
    expect(counts(table()).Ann).toMatchObject({ evenings: 5, games: 18 })

    expect(files.undo(files.read().changes[0].id)).toBeNull()
    expect([table(), files.read().changes]).toEqual([before, []])
  })

  test('give a title for each evening that a person led, and keep their greatest awards', () => {
    const { files, table } = open(sundays)
    const leaders = parties.map(({ evening }) => evening.standings[0]).filter(({ level }) => !level)
    for (const { name, titles, awards } of table()) {
      expect(titles).toBe(leaders.filter((leader) => asTyped(leader.name) === name).length)
      const earned = parties.flatMap(({ evening }) =>
        evening.awards.filter(
          ({ player }) => asTyped(evening.standings.find(({ id }) => id === player).name) === name,
        ),
      )
      for (const { kind, size } of awards)
        expect(size).toBe(Math.max(...earned.flatMap((award) => (award.kind === kind ? award.size : []))))
      expect(awards).toHaveLength(new Set(earned.map(({ kind }) => kind)).size)
    }
    const { standings } = parties[4].evening
    expect(files.read().summary).toMatchObject({
      champion: { name: standings[0].name },
      loser: { name: standings.find(({ id }) => id === loserOf(parties[4].evening)).name },
    })
    expect(pageOf(files.read(), undefined)).toMatchObject({ year: 2026, years: [2026, 2025] })
    expect(pageOf(files.read(), 2024).regulars).toEqual([])
  })

  test('count the same without their games, without their evenings, and as release 0.2 kept them', () => {
    const whole = open(sundays).table()
    for (const folder of ['history', 'evenings']) {
      const { dir, table } = open(sundays)
      rmSync(join(dir, folder), { recursive: true })
      expect(counts(table()), folder).toEqual(counts(whole))
    }
    const { dir, table } = open(sundays)
    rmSync(join(dir, 'history-index.json'), { force: true })
    for (const file of filesIn(dir, 'evenings')) editJson(file, ({ hosted, ...evening }) => evening)
    for (const file of filesIn(dir, 'history', 'watched'))
      editJson(file, ({ kept: { party, ...kept }, ...record }) => ({ ...record, kept }))
    expect(table()).toEqual(whole)
  })

  test('open when one of them is damaged, which is set aside', () => {
    const { dir, table, notices } = open(sundays)
    const [damaged] = filesIn(dir, 'evenings')
    writeFileSync(damaged, readFileSync(damaged, 'utf8').slice(0, 300))
    expect(counts(table())).toEqual(counts(open(sundays).table()))
    expect(notices).toMatchObject([{ kind: 'damaged', path: damaged.replace('.json', '.damaged-1.json') }])
  })
})

test('what releases 0.1 and 0.2 stored is counted once, without bots or solo games', () => {
  const { dir, table } = open('test/fixtures/release-0.2')
  cpSync('test/fixtures/release-0.1/history', join(dir, 'history'), { recursive: true })
  expect(counts(table())).toEqual({
    Hare: { evenings: 1, games: 2, wins: 1, losses: 1 },
    Wren: { evenings: 1, games: 2, wins: 0, losses: 1 },
    Fox: { evenings: 1, games: 1, wins: 0, losses: 0 },
  })
  expect(
    table()
      .map(({ form }) => form.length)
      .sort(),
  ).toEqual([1, 2, 2])
})

test('an evening at someone else’s host is left out', () => {
  const { dir, table } = open()
  playEvening(dir, { on: '2026-03-01', names: ['Ann', 'Bob'] })
  for (const file of filesIn(dir, 'evenings')) editJson(file, (evening) => ({ ...evening, hosted: false }))
  for (const file of filesIn(dir, 'history', 'watched')) {
    editJson(file, ({ kept, ...record }) => ({
      ...record,
      kept: { ...kept, seat: 0, party: { ...kept.party, hosted: false } },
    }))
    cpSync(file, file.replace(/watched./, ''))
    rmSync(file)
  }
  expect(table()).toEqual([])
})

test('a single game counts, and so does each table of a round', () => {
  const { dir, table } = open()
  playEvening(dir, { on: '2026-03-01', names: ['Ann', 'Bob'], games: 1, ends: false })
  playEvening(dir, { on: '2026-03-08', names: ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Flo', 'Gus'], games: 2 })
  expect(counts(table())).toEqual(
    counts(Object.entries(fromRecords(recordedGames(dir), asTyped)).map(([name, row]) => ({ name, ...row }))),
  )
})

describe('names', () => {
  test('two people with one name at one party stay two, and cannot be merged', () => {
    const { dir, files, table } = open()
    playEvening(dir, { on: '2026-03-01', names: ['Ann', 'Bob', 'ann'] })
    expect(
      table()
        .map(({ name, games, form }) => [name, games, form.length])
        .sort(),
    ).toEqual([
      ['Ann', 3, 3],
      ['Bob', 3, 3],
      ['ann (2)', 3, 3],
    ])
    expect(files.change({ kind: 'merge', name: 'ann (2)', into: 'Ann' })).toBe('haveMet')
  })

  test('a merge holds for later evenings, but not for one at which both names play', () => {
    const { dir, files, row } = open(sundays)
    files.change({ kind: 'merge', name: 'Anm', into: 'Ann' })
    playEvening(dir, { on: '2026-02-01', names: ['Anm', 'Bob'] })
    playEvening(dir, { on: '2026-02-08', names: ['Anm', 'Ann'], games: 2 })
    expect([row('Ann').games, row('Anm').games]).toEqual([23, 2])
  })

  test('a rename keeps the figures, and each refusal names its cause', () => {
    const { files, row } = open(sundays)
    const bob = row('Bob')
    const refusals = [
      { kind: 'rename', name: 'Bob', into: 'c AT' },
      { kind: 'rename', name: 'Bob', into: ' ' },
      { kind: 'rename', name: 'Zed', into: 'Zoe' },
      { kind: 'merge', name: 'Bob', into: 'bob' },
      { kind: 'merge', name: 'Bob', into: 'Zed' },
      { kind: 'rename', name: 'Bob', into: '__proto__' },
    ].map((change) => files.change(change))
    expect(refusals).toEqual([
      'nameInBook',
      'nameMissing',
      'noSuchRegular',
      'samePerson',
      'noSuchRegular',
      null,
    ])
    expect([row('Bob'), row('__proto__')]).toEqual([undefined, { ...bob, name: '__proto__' }])
    expect(files.undo('no such id')).toBe('noSuchChange')
  })

  test('someone who is forgotten is nowhere in the book or its export, and starts afresh if they come again', () => {
    const { dir, files, table, row } = open(sundays)
    const { Ann, Anm, ...others } = counts(table())
    files.change({ kind: 'merge', name: 'Anm', into: 'Ann' }, new Date('2026-01-20'))
    files.change({ kind: 'forget', name: 'Ann' }, new Date('2026-01-21'))
    const { summary, pages } = files.read()
    expect(JSON.stringify([summary, pages]) + files.exported()).not.toMatch(/"(an[nm]|a NN)"/i)
    expect(counts(table())).toEqual(others)
    playEvening(dir, { on: '2026-02-01', names: ['Ann', 'Bob'] })
    expect(row('Ann')).toMatchObject({ evenings: 1, games: 3 })
  })
})

describe('the finale', () => {
  const line = (name, wins, title) => ({
    name,
    games: 2,
    wins,
    losses: 2 - wins,
    ahead: [],
    awards: [],
    title,
  })
  const evening = (day, winner, loser, wins = 2) => ({
    ...{ id: `e${day}`, at: `2026-03-0${day}T12:00:00Z`, games: 2, isOver: true },
    lines: [line(winner, wins, 'champion'), line(loser, 2 - wins, 'loser')],
  })
  function after(...evenings) {
    const { files } = open()
    files.import(
      Buffer.from(
        JSON.stringify({ format: 'tens-and-twos/regulars', version: 1, evenings, games: [], changes: [] }),
      ),
    )
    return files.read(evenings.at(-1).id).summary
  }
  const told = ({ milestones }) => milestones.map(({ kind, name, run }) => [kind, name, run].join(' ').trim())
  const twice = [evening(1, 'Ann', 'Bob'), evening(2, 'Ann', 'Bob')]

  test('tells of a first title, a first win, a run that has ended and a new leader', () => {
    expect(told(after(twice[0]))).toEqual(['firstTitle Ann'])
    expect([told(after(...twice)), after(...twice).champion.run]).toEqual([[], 2])
    expect(told(after(...twice, evening(3, 'Ann', 'Bob', 1)))).toEqual(['firstWin Bob'])
    expect(told(after(...twice, evening(3, 'Bob', 'Ann')))).toEqual(['firstTitle Bob', 'streakEnded Ann 2'])
    expect(told(after(twice[0], evening(2, 'Bob', 'Ann')))).toEqual(['newLeader Bob', 'firstTitle Bob'])
  })

  test('waits until the evening is over, and so does the title', () => {
    const summary = after(...twice, { ...evening(3, 'Bob', 'Ann'), isOver: false })
    expect(summary).toMatchObject({
      milestones: [],
      champion: { name: 'Ann', run: 2 },
      loser: { name: 'Bob' },
    })
  })
})

describe('moving the book', () => {
  test('gives another computer the same book, and a second import changes nothing', () => {
    const [old, fresh] = [open(sundays), open()]
    old.files.change({ kind: 'merge', name: 'Anm', into: 'Ann' })
    const bytes = Buffer.from(old.files.exported())
    expect(fresh.files.import(bytes).value).toEqual({ evenings: 5, games: 18, changes: 1 })
    expect(fresh.files.read()).toEqual(old.files.read())

    fresh.files.undo(fresh.files.read().changes[0].id)
    for (const { dir, files } of [fresh, old]) {
      const stored = readFileSync(join(dir, 'regulars.json'), 'utf8')
      expect(files.import(bytes).value).toEqual({ evenings: 0, games: 0, changes: 0 })
      expect(readFileSync(join(dir, 'regulars.json'), 'utf8')).toBe(stored)
    }
    playEvening(fresh.dir, { on: '2026-02-01', names: ['Cat', 'Bob'] })
    expect(old.files.import(Buffer.from(fresh.files.exported())).value).toEqual({
      evenings: 1,
      games: 3,
      changes: 1,
    })
    expect(old.table()).toEqual(fresh.table())
  })

  test('takes the file as an editor may have saved it', () => {
    const text = JSON.stringify(JSON.parse(open(sundays).files.exported()), null, 2).replaceAll('\n', '\r\n')
    for (const encoding of ['utf8', 'utf16le']) {
      const { files, table } = open()
      files.import(Buffer.from(`\uFEFF${text}`, encoding))
      expect(table()).toEqual(open(sundays).table())
    }
  })

  test.each([
    ['', 'the file is empty'],
    ['{"format":"tens-and-twos/rules","version":1}', 'it is not a book of regulars'],
    ['{"format":"tens-and-twos/regulars","version":2}', 'version: 2 is newer'],
    ['{"format":"tens-and-twos/regulars","version":1,"evenings":[{"id":3}]}', 'evenings[0].id: must be text'],
    ['{"format":"tens-and-twos/regulars","version":1,"evenings":[', 'the file is cut short'],
  ])('refuses %s, and keeps nothing of it', (text, cause) => {
    const { dir, files } = open()
    expect(inEnglish(files.import(Buffer.from(text)).error)).toContain(cause)
    expect(readdirSync(dir)).toEqual([])
  })

  test('names stay text in a spreadsheet', () => {
    const figures = { evenings: 1, games: 2, wins: 1, losses: 0, titles: 0, rating: 990 }
    const names = ['=1+1', '@Ann', '-Bo', '007', '1/2', 'TRUE', '3e5', 'Ann, "the Fox"', 'נועה', '2Pac']
    expect(csvOf(names.map((name) => ({ name, ...figures }))).split('\r\n')).toEqual([
      '\uFEFF"name","evenings","games","wins","losses","titles","rating"',
      ...["'=1+1", "'@Ann", "'-Bo", "'007", "'1/2", "'TRUE", "'3e5", 'Ann, ""the Fox""', 'נועה', '2Pac'].map(
        (name) => `"${name}",1,2,1,0,0,990`,
      ),
      '',
    ])
  })
})
