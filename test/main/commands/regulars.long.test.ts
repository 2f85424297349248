import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Client } from '../../support/client'
import { fiveSundays } from '../../support/evenings'
import { runCli, startServe } from '../../support/serve'

const root = mkdtempSync(join(tmpdir(), 'tens-and-twos-'))
const dataDir = join(root, 'sundays')
const regulars = (...args) => runCli('regulars', '--data-dir', dataDir, ...args)
const rowsIn = (dir, ...args) => JSON.parse(runCli('regulars', '--json', '--data-dir', dir, ...args).stdout)
const names = (rows) => rows.map(({ name }) => name).sort()

beforeAll(() => void fiveSundays(dataDir))
afterAll(() => rmSync(root, { recursive: true }))

test('it prints the table as text, JSON and CSV, best first', () => {
  const rows = rowsIn(dataDir)
  expect(Object.keys(rows[0])).toEqual(['name', 'evenings', 'games', 'wins', 'losses', 'rating'])
  expect(rows.map(({ rating }) => rating)).toEqual(rows.map(({ rating }) => rating).sort((a, b) => b - a))
  expect(regulars().stdout.split('\n')[1]).toMatch(
    RegExp(`^ +${rows[0].rating} +${rows[0].evenings} .* ${rows[0].name}$`),
  )
  expect(regulars('--csv').stdout).toContain(`\r\n"${rows[0].name}",${rows[0].evenings},${rows[0].games},`)
  expect(rowsIn(dataDir, '--year', '2025')).toHaveLength(4)
  expect(rowsIn(root)).toEqual([])
})

test('it merges, undoes, exports and imports', () => {
  const [file, laptop] = [join(root, 'book.json'), join(root, 'laptop')]
  expect(regulars('merge', 'Anm', 'Ann').status).toBe(0)
  expect(runCli('regulars', 'export', file, '--data-dir', dataDir).status).toBe(0)
  const imports = [1, 2].map(() => runCli('regulars', 'import', file, '--data-dir', laptop).stdout)
  expect(imports).toEqual([
    'Added: evenings 5, games 18, changes to names 1.\n',
    'Added: evenings 0, games 0, changes to names 0.\n',
  ])
  expect(rowsIn(laptop)).toEqual(rowsIn(dataDir))
  expect(names(rowsIn(laptop))).not.toContain('Anm')
  regulars('undo', 'anm')
  expect(names(rowsIn(dataDir))).toContain('Anm')
})

test.each([
  [['merge', 'Ann', 'Bob'], 'have played against each other'],
  [['forget', 'Zed'], 'nobody of that name'],
  [['undo', 'Bob'], 'has not been merged'],
  [['import', 'no-such.json'], 'no-such.json: there is no such file'],
  [['import', 'package.json'], 'it is not a book of regulars'],
  [['export', 'package.json'], 'exists already'],
  [['--year', '26'], 'from 1970 to 9999'],
  [['--data-dir', 'no-such-folder'], 'there is no folder'],
  [['mrege'], 'error'],
])('%s is refused, with its cause', (args, cause) => {
  expect(regulars(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) })
})

test('serve tells its guests of the book, sends its pages, and keeps up with a change', async () => {
  const serve = await startServe({ dataDir })
  try {
    const guest = await Client.greet(`127.0.0.1:${serve.port}`)
    const next = (type) => guest.until(() => guest.inbox.findLast((message) => message.type === type))
    expect(await next('regulars')).toMatchObject({
      names: expect.arrayContaining([{ name: 'Bob', character: 'badger' }]),
    })
    regulars('rename', 'Bob', 'Robert')
    expect(await guest.ask({ type: 'readBook', year: null })).toBeNull()
    expect((await next('book')).page.regulars).toMatchObject(rowsIn(dataDir))
    expect(names((await next('regulars')).names)).toContain('Robert')
  } finally {
    await serve.stop()
  }
})

test('a damaged evening is named on stderr, and the table is printed', () => {
  const before = names(rowsIn(dataDir))
  writeFileSync(join(dataDir, 'evenings', readdirSync(join(dataDir, 'evenings'))[0]), '{')
  const { status, stdout, stderr } = regulars('--json')
  expect([status, names(JSON.parse(stdout))]).toEqual([0, before])
  expect(stderr).toMatch(/warning: .*cut short.*set aside as .*damaged-1\.json/)
})
