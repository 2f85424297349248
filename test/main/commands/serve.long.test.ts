import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { GameHistory } from '@core/library/history'
import { presetRules } from '@core/rules/presets'
import { diskFolder } from '@main/storage/disk-folder'
import { EveningHistory } from '@core/library/evenings'
import { tablePath } from '@main/storage/saved-table'
import { Client } from '../../support/client'
import { dealGame, seededRandom } from '../../support/games'
import { dirWith, tempDir } from '../../support/hosts'
import { runCli, startServe } from '../../support/serve'
import { CODE, normalRequest, stagedTable } from '../../support/tables'

const unfinished = (port) => dirWith(stagedTable(dealGame(presetRules('idiot'), 2, seededRandom(1))), port)
const failingServe = (dir, ...args) => runCli('serve', '--host', '127.0.0.1', '--data-dir', dir, ...args)
const oneLine = (words) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(`^error: .*${words}.*\n$`),
})

async function serve(dataDir, args = ['--port', '0']) {
  const started = await startServe({ dataDir, args })
  onTestFinished(() => started.kill())
  return { ...started, address: `127.0.0.1:${started.port}` }
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'it opens the table asked for, and says goodbye on %s',
  async (signal) => {
    const { url, address, output, stop } = await serve(tempDir(), [
      '--port',
      '0',
      '--name',
      'Åse’s',
      '--rules',
      'idiot',
    ])
    expect(await (await fetch(url)).text()).toMatch(/<!doctype html>/i)
    const ann = await Client.join(address, 'Ann')
    expect(ann.view).toMatchObject({ name: 'Åse’s', rules: { preset: 'idiot' }, addresses: [url] })
    expect(await stop(signal)).toBe(0)
    await ann.closed()
    expect(ann.inbox.at(-1)).toEqual({ type: 'bye', reason: 'closed' })
    expect(output).toEqual({ stdout: expect.stringMatching(/[▀▄█]{20}/), stderr: '' })
  },
)

test('it resumes on the same port, with its own rules, and says so', async () => {
  const first = await serve(unfinished())
  await first.stop()
  const { url, address, output, stop } = await serve(first.dataDir, ['--rules', 'party'])
  expect((await Client.greet(address, 'token-1')).view.game).toMatchObject({
    own: { seat: 1 },
    rules: { preset: 'idiot' },
  })
  await stop()
  expect(url).toBe(first.url)
  expect(output.stdout).toContain('Resumed the unfinished game')
  expect(output.stderr).toContain('keeps its own name and rules')
})

test('it warns when a resumed table has to change its port', async () => {
  const other = await serve(tempDir())
  const { port, output, stop } = await serve(unfinished(other.port), [])
  await stop()
  expect(output.stderr).toBe(
    `warning: the table has moved from port ${other.port} to port ${port}. ` +
      'Players in browsers must scan the code again and ask for their seats.\n',
  )
})

test('a rules file with a misspelt key is refused', () => {
  const file = join(tempDir(), 'rules.json')
  const rules = { preset: 'classic', deck: 2 }
  writeFileSync(file, JSON.stringify({ format: 'tens-and-twos/rules', version: 1, name: 'Ours', rules }))
  expect(failingServe(tempDir(), '--rules', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}: rules.deck: does not belong here; did you mean "rules.decks"?`),
  })
})

test('--new sets the unfinished game aside', async () => {
  const dir = unfinished()
  const before = readFileSync(tablePath(dir, 'serve'))
  const { address, output } = await serve(dir, ['--port', '0', '--new'])
  expect((await Client.greet(address, 'token-0')).view).toMatchObject({ game: null, seats: [] })
  expect(readFileSync(/set aside as (.*)/.exec(output.stdout)[1])).toEqual(before)
})

const STRANGER = { from: '127.0.0.2' }
const printed = (output, words) =>
  expect.poll(() => output.stdout + output.stderr, { timeout: 30_000 }).toContain(words)

test('it prints the code that another device needs, and with --open needs none until it is started without', async () => {
  const open = await serve(tempDir(), ['--port', '0', '--open'])
  const television = await Client.greet(open.address, null, STRANGER)
  await open.stop()
  const { address, output } = await serve(open.dataDir, ['--port', '0', '--rules', 'idiot'])
  await printed(output, `Table code: ${television.view.code}\n`)
  expect((await Client.knock(address, null, STRANGER)).bye.reason).toBe('needsCode')
  expect((await Client.greet(address, television.token, STRANGER)).view.rules.preset).toBe('idiot')
})

function locked() {
  const state = stagedTable(dealGame(presetRules('idiot'), 3, seededRandom(1)), {
    settings: { locked: true },
  })
  return dirWith({
    ...state,
    seats: state.seats.map((player, seat) => ({ ...player, name: ['Ann', 'Åse Lie', 'ann'][seat] })),
  })
}

test('its terminal unlocks the table, names its owner and changes its code', async () => {
  const { address, output, type } = await serve(locked())
  const guest = await Client.greet(address, 'token-1')
  for (const line of ['', 'dance', 'owner Ann', 'owner nobody', '  UNLOCK ', 'owner  åse lie\r', 'new-code'])
    type(line)
  await guest.until(() => guest.view.code !== CODE)
  expect(guest.view).toMatchObject({ shut: false, you: { owner: true } })
  for (const words of [
    'no command "dance"',
    'owner #1',
    'No player is called "nobody"',
    '#1 Ann (owner, away)\n#2 Åse Lie\n',
    `Table code: ${guest.view.code}`,
  ])
    await printed(output, words)
  type('owner #3')
  await guest.until(() => guest.view.seats[2].owner)
})

test('so do its flags, where it has no terminal', async () => {
  const { address } = await serve(locked(), ['--port', '0', '--unlock', '--owner', 'Åse Lie'])
  expect((await Client.greet(address, 'token-1')).view).toMatchObject({ shut: false, you: { owner: true } })
})

test('a damaged save is warned of, on stderr and in the log', async () => {
  const dir = unfinished()
  writeFileSync(tablePath(dir, 'serve'), '{"format":')
  const { output, stop } = await serve(dir)
  await stop()
  expect(output.stderr).toMatch(/^warning: .*cut short.*serve\.damaged-1\.json\n$/)
  expect(readFileSync(join(dir, 'tens-and-twos.log'), 'utf8')).toContain('cut short')
})

test('a second serve is refused the same folder and the same port', async () => {
  const { dataDir, port, pid } = await serve(tempDir())
  expect(failingServe(dataDir, '--port', '0')).toEqual(oneLine(`process ${pid}`))
  expect(failingServe(tempDir(), '--port', String(port))).toEqual(oneLine(`port ${port} is already in use`))
})

test.each([
  ['--port', '65536', '0 to 65535'],
  ['--port', '8o', '0 to 65535'],
  ['--rules', 'poker', 'four-down'],
  ['--name', ' ', '1 to 40'],
])('%s %j is refused in one line', (flag, value, words) => {
  expect(failingServe(tempDir(), flag, value)).toEqual(oneLine(words))
})

/** Has both seats of the staged game play it to its end, and gives the first. */
async function playedOut(address) {
  const players = [await Client.greet(address, 'token-0'), await Client.greet(address, 'token-1')]
  while (players[0].view.game.phase !== 'over') {
    const mover = players.find(({ view }) => normalRequest(view))
    await mover.ask(normalRequest(mover.view))
    for (const player of players) await player.until(() => player.view.game.step === mover.view.game.step)
  }
  return players[0]
}

test.each(['SIGINT', 'SIGKILL'])('it keeps its games and its evening, when stopped by %s', async (signal) => {
  const { address, dataDir, stop } = await serve(unfinished())
  const { view } = await playedOut(address)
  await (await Client.greet(address, 'token-0')).ask({ type: 'endEvening' })
  await stop(signal)
  expect(new GameHistory(diskFolder(dataDir)).list().games).toMatchObject([
    { seat: null, places: view.game.places },
  ])
  expect(new EveningHistory(diskFolder(dataDir)).list()).toMatchObject([
    { evening: { ...view.evening, isOver: true } },
  ])
  const again = await serve(dataDir)
  expect((await Client.greet(again.address, 'token-0')).view.evening.standings).toEqual(
    view.evening.standings,
  )
})

test.runIf(process.platform === 'linux')(
  'with no room on the disk it ends with an error, and never resumes the game that was finished',
  async () => {
    const { address, dataDir, pid, output, stop } = await serve(unfinished())
    execFileSync('prlimit', ['--pid', String(pid), '--fsize=0'])
    expect((await playedOut(address)).view.record).not.toBeNull()
    expect(await stop('SIGINT')).toBe(1)
    expect(output.stderr).toMatch(/\nerror: .* would not take the last save/)

    const again = await serve(dataDir)
    expect((await Client.greet(again.address, 'token-0')).view).toMatchObject({ game: null, you: { id: 1 } })
    expect(readdirSync(join(dataDir, 'tables'))).toEqual(['serve.json'])
  },
)
