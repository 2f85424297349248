import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { windowOf } from '../e2e/support/debugging'
import { expect, test } from '../e2e/support/fixtures'
import { button, playToEnd } from '../e2e/support/player'
import { savedTable } from '../e2e/support/stage'

const NAME = 'tens-and-twos'
const NOBODY = 65534
const ENTRY = `/usr/share/applications/${NAME}.desktop`
const { version } = JSON.parse(readFileSync('package.json', 'utf8'))

const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' })
const DEB = `dist/${NAME}-${version}-linux-${run('dpkg', '--print-architecture').trim()}.deb`

test.beforeAll(() => {
  test.setTimeout(1_200_000)
  expect(process.getuid(), 'Installing a package needs root').toBe(0)
  expect(spawnSync('dpkg', ['--status', NAME]).status, 'This would remove your own Tens & Twos').not.toBe(0)
  run('npm', 'run', 'package')
})

/** The home of an ordinary user who has played release 0.2. */
function homeFrom02(home) {
  cpSync('test/fixtures/release-0.2', join(home, '.config', NAME), { recursive: true })
  // These settings are for Swedish, and the test reads English.
  const settings = join(home, '.config', NAME, 'settings.json')
  writeFileSync(settings, readFileSync(settings, 'utf8').replace(/"language": *"sv"/, '"language":"en"'))
  if (process.env.XAUTHORITY) cpSync(process.env.XAUTHORITY, join(home, '.Xauthority'))
  run('chown', '-R', `${NOBODY}:${NOBODY}`, home)
  return home
}

/** Starts what the desktop's menu would. */
async function launch(home, undo, ...flags) {
  const app = spawn(
    /^Exec=(.*)$/m.exec(readFileSync(ENTRY, 'utf8'))[1],
    ['--remote-debugging-port=0', ...flags],
    {
      uid: NOBODY,
      gid: NOBODY,
      cwd: home,
      env: {
        HOME: home,
        PATH: '/usr/bin:/bin',
        DISPLAY: process.env.DISPLAY,
        TENS_AND_TWOS_HOST: '127.0.0.1',
      },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  )
  const ended = once(app, 'exit')
  const quit = () => (app.kill(), ended)
  undo(quit)
  return { page: await windowOf(app), quit }
}

/** How the system confines the process that draws the window. */
async function sandboxOf(page) {
  await button(page, 'History').waitFor()
  const session = await page.context().browser().newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const { id } = processInfo.find(({ type }) => type === 'renderer')
  const field = (name) =>
    new RegExp(`^${name}:\\s*(.*)$`, 'm').exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1].split('\t')
  const [own, its] = ['self', id].map((pid) => readFileSync(`/proc/${pid}/uid_map`, 'utf8'))
  return {
    user: Number(field('Uid')[1]),
    filtersCalls: field('Seccomp')[0] === '2',
    seesNoOtherProcess: field('NSpid').length > 1,
    through: own === its ? 'setuid' : 'user namespace',
  }
}

test('lintian finds no error and has no warning', () => {
  const { status, stdout } = spawnSync('lintian', ['--fail-on', 'error,warning', DEB], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})

test('it installs, finishes release 0.2’s game in a sandbox, is installed over itself, and goes', async ({
  newDataDir,
  openBrowser,
  undo,
}) => {
  const home = homeFrom02(newDataDir())
  const dataDir = join(home, '.config', NAME)
  const before = savedTable(dataDir, 'solo').record
  const keptGames = () => readdirSync(join(dataDir, 'history')).filter((name) => name.endsWith('.json'))
  const SANDBOXED = { user: NOBODY, filtersCalls: true, seesNoOtherProcess: true }
  undo(() => run('dpkg', '--purge', NAME))
  run('dpkg', '--install', DEB)
  expect([run('desktop-file-validate', ENTRY), run('dpkg', '--verify', NAME)]).toEqual(['', ''])

  const first = await launch(home, undo)
  expect(await sandboxOf(first.page)).toMatchObject(SANDBOXED)
  await first.page.getByRole('button', { name: 'Resume solo game' }).click()
  await playToEnd(first.page)
  const { deck, moves } = savedTable(dataDir, 'solo').record
  expect([deck, moves.slice(0, before.moves.length)]).toEqual([before.deck, before.moves])
  await expect.poll(keptGames).toHaveLength(4)
  expect(await first.quit()).toEqual([0, null])

  run('dpkg', '--install', DEB)
  // As on Ubuntu 24.04, where a user may not make a namespace.
  const { page, quit } = await launch(home, undo, '--disable-namespace-sandbox')
  expect(await sandboxOf(page)).toEqual({ ...SANDBOXED, through: 'setuid' })
  await button(page, 'History').click()
  // Those four, and one that was watched.
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('button')).toHaveCount(5)
  await button(page, 'Back').click()
  await page.getByRole('button', { name: 'Resume hosted' }).click()
  await button(page, 'Players and table').waitFor()
  const phone = await openBrowser(`http://127.0.0.1:${savedTable(dataDir, 'hosted').port}`)
  await expect(phone.getByRole('heading', { name: 'Fox’s table' })).toBeVisible()
  await phone.close()
  await quit()
  expect(readFileSync(join(dataDir, `${NAME}.log`), 'utf8')).not.toMatch(/worker failed|fault|storage/)

  const installed = run('dpkg', '--listfiles', NAME)
    .split('\n')
    .filter((path) => path.includes(NAME))
  expect(installed).toContain(`/usr/lib/${NAME}/chrome-sandbox`)
  run('dpkg', '--remove', NAME)
  expect(installed.filter(existsSync)).toEqual([])
  expect(keptGames()).toHaveLength(4)
})
