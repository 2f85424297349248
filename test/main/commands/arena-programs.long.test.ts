import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { advance, begin } from '@core/engine/match'
import { playerView, stepsFor } from '@core/engine/view'
import { GALLERY_IDS } from '@core/rules/gallery'
import { PRESET_IDS } from '@core/rules/presets'
import { unwrap } from '../../support/games'
import { tempDir } from '../../support/hosts'
import { runCli } from '../../support/serve'

const EXAMPLE = 'exec:python3 examples/bot.py'
const arena = (rules, bots, games, ...more) =>
  runCli('arena', '--rules', rules, '--bots', bots, '--games', String(games), ...more)

/** A bot in JavaScript, in a file whose name has a space. */
function program(source) {
  const path = join(tempDir(), 'my bot.cjs')
  writeFileSync(path, source)
  return `exec:node "${path}"`
}
const onEachLine = (body) =>
  program(`require('readline').createInterface(process.stdin).on('line', (line) => { ${body} })`)

test('the example plays Master, and is reported as it was named', () => {
  const { status, stdout } = arena('tens-and-twos', `${EXAMPLE},master`, 4, '--json')
  expect(status).toBe(0)
  const { games, bots } = JSON.parse(stdout)
  expect(bots.map(({ level }) => level)).toEqual([EXAMPLE, 'master'])
  expect([games, bots[0].wins + bots[1].wins]).toEqual([4, 4])
})

test.each([...PRESET_IDS, ...GALLERY_IDS])('the example makes only legal moves under %s', (rules) => {
  expect(arena(rules, `${EXAMPLE},easy,${EXAMPLE}`, 9)).toMatchObject({ status: 0 })
})

test('a program is told its own view, and each step once, and its input ends with the run', () => {
  const dir = tempDir()
  const log = join(dir, 'lines')
  const logging = program(`
    const example = require('child_process').spawn('python3', ['examples/bot.py'], { stdio: ['pipe', 1, 2] })
    let text = ''
    process.stdin.on('data', (data) => (text += data)).pipe(example.stdin)
    process.stdin.on('end', () => require('fs').writeFileSync(${JSON.stringify(log)}, text))`)
  expect(arena('party', `normal,${logging},hard`, 1, '--records', join(dir, 'games')).status).toBe(0)

  const record = JSON.parse(readFileSync(join(dir, 'games', 'game-1.json'), 'utf8'))
  expect(record.players).toEqual(['normal', 'exec', 'hard'])
  const matches = [begin(record)]
  for (const move of record.moves) matches.push(unwrap(advance(matches.at(-1), move)))
  const lines = readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse)
  expect(lines.length).toBeGreaterThanOrEqual(record.moves.filter(({ seat }) => seat === 1).length)
  for (const { game } of lines) expect(game).toEqual(playerView(matches[game.step].game, 1))
  const { history } = matches[lines.at(-1).game.step]
  expect(lines.flatMap(({ steps }) => steps)).toEqual(stepsFor(history, 1, history.length))
})

test.each([
  [`console.log('{"type":"flip","index":0}')`, /made the illegal move \{"type":"flip","index":0\}: \w+/],
  [`console.log('\\uFEFF{"type":"draw"}\\r')`, /made the illegal move \{"type":"draw"\}/],
  [`console.log(null)`, /answered null, but its move was due/],
  [`console.log('thinking\\x1b[2J')`, /answered "thinking\uFFFD\[2J", which is not JSON/],
  [`console.log('{"type":"play","cards":["1Z"]}')`, /which is not a move: cards\[0\]/],
  [`process.exit(3)`, /exited with code 3/],
  [`process.exit(0)`, /exited with code 0/],
  [`process.kill(process.pid, 'SIGKILL')`, /was ended by SIGKILL/],
  [`process.stdout.on('error', () => {}).write('x'.repeat(1e6))`, /wrote more than 65536 bytes/],
])('%s ends the run, and the game and the cause are named', (body, cause) => {
  const { status, stdout, stderr } = arena('tens-and-twos', `${onEachLine(body)},easy`, 1)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toMatch(/^error: game 1, move \d+: "exec:node .*\n$/)
  expect(stderr).toMatch(cause)
})

test('a silent program ends the run, and no copy of it is left running', () => {
  const dir = tempDir()
  const silent = program(
    `require('fs').writeFileSync(${JSON.stringify(dir)} + '/' + process.pid, ''); for (;;);`,
  )
  const { status, stderr } = arena('four-down', `${silent},easy`, 4, '--timeout', '2')
  expect(status).toBe(1)
  expect(stderr).toMatch(/^error: game \d, move \d: .* gave no answer in 2 s/)
  expect(readdirSync(dir)).not.toEqual([])
  expect(readdirSync(dir).filter((pid) => existsSync(`/proc/${pid}`))).toEqual([])
})

test.each([
  ['exec:no-such-program --fast,easy', 'could not be started: "no-such-program" was not found'],
  ['exec:,easy', 'exec: and the command that starts your own bot'],
])('%s is refused', (bots, cause) => {
  const { status, stderr } = arena('four-down', bots, 2)
  expect(status).toBe(1)
  expect(stderr).toContain(cause)
})
