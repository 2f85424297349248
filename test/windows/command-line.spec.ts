import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { presetRules } from '@core/rules/presets'
import { savedTable, stageTable, tokenOf } from '../e2e/support/stage'
import { Client } from '../support/client'
import { dealGame, seededRandom } from '../support/games'
import { CLI, runCli } from '../support/serve'
import { normalRequest } from '../support/tables'
import { addressOf, expect, test } from './fixtures'
import { onDriveZ } from './wine'

const cli = (...args) => ['node.exe', onDriveZ(CLI), ...args]
const filesIn = (dir) => readdirSync(dir).map((name) => join(dir, name))
const textsIn = (dir) => filesIn(dir).map((file) => readFileSync(file, 'utf8'))

test('arena plays the same games as on this system, and replay reads them alike', async ({ wine }) => {
  expect((await wine.run(['node.exe', '-p', 'process.platform'])).stdout).toBe('win32\n')
  const [there, here] = ['Åse’s games & more', 'here'].map((name) => join(wine.dir, name))
  const arena = [
    'arena',
    '--rules',
    'four-down',
    '--bots',
    'hard,normal',
    '--games',
    '6',
    '--seed',
    '1',
    '--json',
  ]
  const played = await wine.run(cli(...arena, '--records', onDriveZ(there)))
  expect([played.status, JSON.parse(played.stdout).games]).toEqual([0, 6])
  runCli(...arena, '--records', here)
  expect(textsIn(there)).toEqual(textsIn(here))

  const replayed = await wine.run(cli('replay', '--json', ...filesIn(there).map(onDriveZ)))
  expect(replayed).toEqual(runCli('replay', '--json', ...filesIn(here)))
  expect(replayed.stdout.match(/"phase":"over"/g)).toHaveLength(6)
  expect(await wine.run(cli('replay', 'C:\\missing.json'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('C:\\missing.json: there is no such file'),
  })
})

/** Plays seat 0 as Normal would, for so many moves or to the end. */
async function play(client, moves = Infinity) {
  const isOver = () => client.view.game.phase === 'over'
  for (let made = 0; made < moves && !isOver(); made++) {
    await client.until(() => isOver() || normalRequest(client.view))
    // A bot may have been quicker.
    if (!isOver()) expect([null, 'tooLate']).toContain(await client.ask(normalRequest(client.view)))
  }
}

test('serve is killed mid-game, resumes, finishes against Expert and says goodbye on Ctrl+C', async ({
  wine,
}) => {
  const dataDir = join(wine.dir, 'Åse’s data & more')
  stageTable(dataDir, 'serve', {
    match: dealGame(presetRules('tens-and-twos'), 2, seededRandom(1)),
    level: 'expert',
  })
  const serve = (...args) =>
    wine.start(cli('serve', '--host', '127.0.0.1', '--data-dir', onDriveZ(dataDir), ...args))

  const address = await addressOf(serve('--port', '0'))
  expect(await (await fetch(`http://${address}`)).text()).toMatch(/<!doctype html>/i)
  const before = await Client.greet(address, tokenOf(0))
  await play(before, 5)
  const second = await serve().ended
  expect(second.status).toBe(1)
  const [, pid] = /process (\d+) is/.exec(second.stderr)
  await wine.run(['taskkill', '/f', '/pid', pid])
  await before.closed()
  expect(before.view.game.phase).toBe('play')
  const { moves } = savedTable(dataDir, 'serve').record
  expect(moves.length).toBeGreaterThanOrEqual(before.view.game.step)

  const resumed = serve()
  expect(await addressOf(resumed)).toBe(address)
  const after = await Client.greet(address, tokenOf(0))
  await play(after)
  expect(after.view.record.moves.slice(0, moves.length)).toEqual(moves)

  resumed.pressCtrlC()
  expect(await resumed.ended).toEqual({
    status: 0,
    stdout: expect.stringContaining('Resumed the unfinished'),
    stderr: '',
  })
  await after.closed()
  expect(after.inbox.at(-1)).toEqual({ type: 'bye', reason: 'closed' })
  expect(readFileSync(join(dataDir, 'tens-and-twos.log'), 'utf8')).not.toMatch(/worker failed|fault/)
})
