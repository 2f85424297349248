import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { windowOf } from '../e2e/support/debugging'
import { expect, SANDBOX_FLAGS, test } from '../e2e/support/fixtures'
import { button, playToEnd } from '../e2e/support/player'
import { savedTable, stageSettings, stageTable } from '../e2e/support/stage'
import { positionWhere } from '../support/positions'

/** Electron keeps its fuses in the executable, after this marker, a version and a count. */
function fusesOf(executable) {
  const bytes = readFileSync(executable)
  const marker = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'
  const start = bytes.indexOf(marker) + marker.length + 2
  const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyAsar, , fileProtocol] = [
    ...bytes.toString('latin1', start, start + 8),
  ].map((state) => state === '1')
  return { runAsNode, nodeOptions, inspect, asarIntegrity, onlyAsar, fileProtocol }
}

test('the packaged app, away from the checkout, plays against Expert and serves a phone', async ({
  newDataDir,
  openBrowser,
  undo,
}) => {
  execSync('npm run package -- --dir', { stdio: 'pipe' })
  const [home, dataDir] = [newDataDir(), newDataDir()]
  cpSync('dist/linux-unpacked', home, { recursive: true })
  const executable = join(home, 'tens-and-twos')
  expect(fusesOf(executable)).toEqual({
    runAsNode: false,
    nodeOptions: false,
    inspect: false,
    asarIntegrity: true,
    onlyAsar: true,
    fileProtocol: false,
  })

  stageSettings(dataDir, { name: 'Fox', reduceMotion: true })
  stageTable(dataDir, 'solo', { match: positionWhere('four-down', 2, () => true), level: 'expert' })
  const env = { ...process.env, TENS_AND_TWOS_DATA_DIR: dataDir, TENS_AND_TWOS_HOST: '127.0.0.1' }
  const app = spawn(executable, ['--remote-debugging-port=0', ...SANDBOX_FLAGS], {
    cwd: home,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  undo(() => app.kill() && once(app, 'exit'))
  const page = await windowOf(app)

  await page.getByRole('button', { name: 'Resume solo game' }).click()
  // Only the worker can give a hint: nothing stands in for it, as Normal would for a move.
  await button(page, 'Hint').click()
  await expect(page.getByRole('note')).toContainText('Master would lay')
  await playToEnd(page)
  expect(savedTable(dataDir, 'solo').seats[1].level).toBe('expert')
  expect(readFileSync(join(dataDir, 'tens-and-twos.log'), 'utf8')).not.toMatch(/worker failed|fault/)

  for (const name of ['Leave', 'Host a game']) await button(page, name).click()
  const phone = await openBrowser(`http://${await page.getByText(/^127\.0\.0\.1:\d+$/).textContent()}`)
  await phone.getByRole('textbox', { name: 'Your name' }).fill('Hare')
  await button(phone, 'Join').click()
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Hare')
  await phone.close()
})
