import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ruleCases } from '../../support/games'
import { tempDir } from '../../support/hosts'
import { CLI, runCli } from '../../support/serve'

function filesOf(documents) {
  const dir = tempDir()
  return documents.map((document, index) => {
    const path = join(dir, `${index}.json`)
    writeFileSync(path, typeof document === 'string' ? document : JSON.stringify(document))
    return path
  })
}
const linesOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
const inAnyOrder = ({ seats, ...rest }) => ({
  ...rest,
  seats: seats.map((seat) => ({ ...seat, hand: seat.hand.toSorted(), faceUp: seat.faceUp.toSorted() })),
})
const { record } = ruleCases.find(({ name }) => name === 'four-down: the first player out wins')

test('--json prints a line for every rule case, and fails if any does', () => {
  const { status, stdout, stderr } = runCli(
    'replay',
    '--json',
    ...filesOf(ruleCases.map((one) => one.record)),
  )
  expect([status, stderr]).toEqual([1, ''])
  expect(linesOf(stdout).map((line) => (line.ok ? inAnyOrder(line) : line))).toEqual(
    ruleCases.map((one) =>
      one.expect
        ? inAnyOrder({ ok: true, ...one.expect })
        : { ok: false, move: one.refusedAt, error: expect.stringContaining(`moves[${one.refusedAt}]`) },
    ),
  )
})

test('every legal rule case is told in words, a line for each move', () => {
  const records = ruleCases.filter((one) => one.expect).map((one) => one.record)
  const { status, stdout, stderr } = runCli('replay', ...filesOf(records))
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout.match(/^ *\d+\. \S/gm)).toHaveLength(records.flatMap(({ moves }) => moves).length)
  expect(stdout).not.toMatch(/undefined|null|\[object/)
  for (const words of [
    'quick-draws',
    'cuts in with',
    'is skipped',
    'Stalemate',
    'The game is over. Places: 1. ',
  ]) {
    expect(stdout).toContain(words)
  }
})

test('names cannot steer the terminal', () => {
  const players = record.players.map(() => 'Ann\u001b[2J')
  expect(runCli('replay', ...filesOf([{ ...record, players }])).stdout).toContain('Ann\uFFFD[2J')
})

test('each bad file gets one line that names it and the cause, and the good one is still played', () => {
  const bad = [
    ['', 'empty'],
    [JSON.stringify(record).slice(0, 99), 'cut short'],
    ['{\n "format": 1,,', 'line 2'],
    [[], 'JSON object'],
    [{ ...record, version: 4 }, 'newer'],
    [{ ...record, rules: 'poker' }, 'rules.preset'],
    [{ ...record, rules: { preset: 'party', fourOfAKind: 'off' } }, 'cutIn'],
    [{ ...record, players: ['Ann'] }, 'players'],
    [{ ...record, dealer: 9 }, 'dealer'],
    [{ ...record, deck: record.deck.slice(1) }, `missing ${record.deck[0]}`],
    [' '.repeat(2 ** 24 + 1), '16 MiB'],
  ]
  const files = [...filesOf(bad.map(([document]) => document)), tempDir(), join(tempDir(), 'none.json')]
  const causes = [...bad.map(([, cause]) => cause), 'a folder', 'no such file']

  const { status, stdout, stderr } = runCli('replay', ...files, ...filesOf([record]))
  const lines = stderr.trimEnd().split('\n')
  expect([status, stdout]).toEqual([1, expect.stringContaining('The game is over.')])
  expect(lines).toEqual(causes.map((cause) => expect.stringContaining(cause)))
  expect(lines).toEqual(files.map((file) => expect.stringContaining(file)))
  expect(linesOf(runCli('replay', '--json', ...files).stdout)).toEqual(
    lines.map((error) => ({ ok: false, move: null, error })),
  )
})

test.each(['replay', 'hint'])('%s reads a key in any case, and refuses one that is misspelt', (command) => {
  const clean = { ...record, rules: { preset: 'four-down' }, moves: record.moves.slice(0, -1) }
  const typed = [{ Preset: 'four-down' }, { ...clean.rules, deck: 2 }].map((rules) => ({ ...clean, rules }))
  const [plain, respelt, misspelt] = filesOf([clean, ...typed]).map((file) => runCli(command, '--json', file))
  expect(plain).toMatchObject({ status: 0, stderr: '' })
  expect(respelt).toEqual(plain)
  expect(misspelt.status).toBe(1)
  expect(JSON.parse(misspelt.stdout).error).toContain(
    'rules.deck: does not belong here; did you mean "rules.decks"?',
  )
})

test.skipIf(process.platform === 'win32')(
  'a pipe or a device is read up to the limit, and no further',
  () => {
    const piped = (source) =>
      spawnSync('sh', ['-c', `${source} | "$0" "$1" replay /dev/stdin`, process.execPath, CLI], {
        encoding: 'utf8',
      })
    expect(piped(`cat "${filesOf([record])[0]}"`).stdout).toContain('The game is over.')
    expect(piped('yes').stderr).toContain('/dev/stdin: it is larger than the limit of 16 MiB')
    expect(runCli('replay', '/dev/zero').stderr).toContain('16 MiB')
  },
)
