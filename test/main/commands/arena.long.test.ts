import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { replay } from '@core/engine/match'
import { presetRules } from '@core/rules/presets'
import { intervalOf } from '@main/commands/arena-standings'
import { playGame } from '../../core/bots/bundled'
import { unwrap } from '../../support/games'
import { tempDir } from '../../support/hosts'
import { runCli } from '../../support/serve'

const arena = (words, ...more) => runCli('arena', ...words.split(' '), ...more)
const recordsIn = (dir) =>
  readdirSync(dir)
    .sort()
    .map((name) => JSON.parse(readFileSync(join(dir, name), 'utf8')))

test('--json sums up the games that --records keeps, each deal once per rotation of the seats', () => {
  const dir = join(tempDir(), 'games')
  const { status, stdout, stderr } = arena(
    '--rules party --bots easy,normal,hard --games 7 --json --records',
    dir,
  )
  expect(status).toBe(0)
  expect(stderr).toContain('Played 7 of 7.')

  const records = recordsIn(dir)
  const winners = records.map((record) => record.players[unwrap(replay(record)).game.places[0]])
  const lengths = records.map(({ moves }) => moves.length).sort((a, b) => a - b)
  expect(JSON.parse(stdout)).toEqual({
    games: 7,
    moves: lengths.reduce((sum, moves) => sum + moves),
    seconds: expect.any(Number),
    medianMoves: lengths[3],
    stalemates: 0,
    bots: ['easy', 'normal', 'hard'].map((level) => ({
      level,
      wins: winners.filter((winner) => winner === level).length,
      msPerDecision: expect.any(Number),
    })),
  })
  expect(records.slice(0, 3).map(({ players }) => players.join())).toEqual([
    'easy,normal,hard',
    'normal,hard,easy',
    'hard,easy,normal',
  ])
  const decks = records.map(({ deck }) => deck.join())
  expect(decks.map((deck) => decks.indexOf(deck))).toEqual([0, 0, 0, 3, 3, 3, 6])
})

test('a seed gives the same games on all cores as on one thread, and another seed gives others', () => {
  const dir = tempDir()
  arena('--rules idiot --bots expert,easy --games 4 --seed 9 --records', dir)
  const gamesOf = (seed) => {
    const contest = { rules: presetRules('idiot'), levels: ['expert', 'easy'], games: 4, seed }
    return [0, 1, 2, 3].map((index) => playGame(contest, index).record)
  }
  expect(recordsIn(dir)).toEqual(gamesOf(9))
  expect(new Set([...recordsIn(dir), ...gamesOf(10)].map(({ deck }) => deck.join())).size).toBe(4)
})

test('without --json it prints win rates with intervals', () => {
  const { stdout } = arena('--rules classic --bots normal,easy --games 20')
  expect(stdout).toMatch(/^normal +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +[\d.]+$/m)
  expect(stdout).toMatch(/^Median game: [\d.]+ moves\. Stalemates: 0\.$/m)
})

test('intervals are Wilson’s', () => {
  expect(intervalOf(81, 263)).toEqual([expect.closeTo(0.2553, 3), expect.closeTo(0.3662, 3)])
  expect(intervalOf(0, 20)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.1611, 3)])
})

test('five bots play Four Down with three table cards', () => {
  const dir = tempDir()
  arena('--rules four-down --bots easy,easy,easy,easy,easy --games 1 --records', dir)
  expect(recordsIn(dir)[0].rules.tableCards).toBe(3)
})

test.each([
  ['--rules idiot --bots easy,easy,easy,easy,easy --games 1', 'Idiot seats at most 4 players'],
  ['--rules idiot --bots easy --games 1', 'at least 2 bots'],
  ['--rules idiot --bots easy,wizard --games 1', 'one of easy, normal, hard, expert'],
  ['--rules idiot --bots easy,easy --games 0', 'whole number from 1'],
  ['--bots easy,easy --games 1', '--rules'],
])('%s is refused', (words, cause) => {
  const { status, stdout, stderr } = arena(words)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toContain(cause)
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('a file in the way of --records is reported', () => {
  const path = join(tempDir(), 'taken')
  writeFileSync(path, '')
  const { status, stderr } = arena('--rules idiot --bots easy,easy --games 1 --records', path)
  expect(status).toBe(1)
  expect(stderr).toBe(`error: cannot write records into "${path}": it is a file\n`)
})
