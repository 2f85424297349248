import { _electron, type Browser, chromium, expect, test as base } from '@playwright/test'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { WebSocket } from 'ws'
import { localName } from '@main/lan/guards'
import { tableFile } from '@main/storage/saved-table'
import { startServe } from '../../support/serve'
import { followFetching } from './fetching'
import { savedTable, stageTable, TABLE_ID, tokenOf } from './stage'

export const PHONE = { width: 360, height: 640 }
export const SIZES = [
  PHONE,
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
]

/** Throws if Electron cannot be had, so that its tests fail and are never skipped. */
export const electronPath = () => createRequire(import.meta.url)('electron')
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

/** Where there is no graphics card Chromium imitates one, which costs far more than drawing without. */
export const NO_GPU = ['--disable-gpu', '--disable-software-rasterizer']

/** The headless shell comes first: it draws the same pages without a whole browser's window around each. */
export function chromiumPath() {
  const dirs = (process.env.PATH ?? '').split(delimiter)
  const onPath = ['chromium-headless-shell', 'chromium', 'google-chrome'].flatMap((name) =>
    dirs.map((dir) => join(dir, name)),
  )
  return process.env.CHROMIUM_PATH ?? onPath.find(existsSync)
}

/** Any console error, uncaught error or request to another host fails the test. */
function watchForFaults(page, faults, isOwn) {
  page.on('pageerror', (error) => faults.push(`uncaught: ${error.stack}`))
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && faults.push(`console: ${message.text()} ${message.location().url}`),
  )
  page.on('request', (request) => isOwn(new URL(request.url())) || faults.push(`request: ${request.url()}`))
  page.on('websocket', (socket) => isOwn(new URL(socket.url())) || faults.push(`socket: ${socket.url()}`))
}

/** Stands in for the app's Save dialog. */
export const saveDownloadsAs = (app, file) =>
  app.evaluate(
    ({ session }, path) =>
      void session.defaultSession.on('will-download', (_, item) => item.setSavePath(path)),
    file,
  )

export const test = base.extend<Record<string, unknown>, { chrome: Browser }>({
  chrome: [
    async ({}, use) => {
      // A table's own .local name leads to loopback here, yet is no secure context, just like a LAN address.
      const rules =
        '--host-resolver-rules=MAP tens-and-twos-*.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'
      const browser = await chromium.launch({
        executablePath: chromiumPath(),
        args: [rules, '--disable-features=MediaRouter', ...NO_GPU],
      })
      await use(browser)
      await browser.close()
    },
    { scope: 'worker' },
  ],

  /** Steps to undo when the test ends, the latest first. */
  undo: async ({}, use) => {
    const steps = []
    await use((step) => steps.unshift(step))
    for (const step of steps) await step()
  },

  /** A test that cuts a connection on purpose takes the browser's complaints about that out of this list. */
  faults: async ({}, use) => {
    const faults = []
    await use(faults)
    expect(faults).toEqual([])
  },

  newDataDir: async ({ undo }, use) =>
    use(() => {
      const dir = mkdtempSync(join(tmpdir(), 'tens-and-twos-'))
      undo(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }))
      return dir
    }),

  /** The real desktop app, kept to loopback. */
  launchApp: async ({ undo, faults, newDataDir }, use) =>
    use(async (dataDir = newDataDir(), { system = 'en_GB' } = {}) => {
      const env = {
        ...process.env,
        LANGUAGE: system,
        TENS_AND_TWOS_DATA_DIR: dataDir,
        TENS_AND_TWOS_HOST: '127.0.0.1',
      }
      const app = await _electron.launch({
        executablePath: electronPath(),
        args: ['.', ...SANDBOX_FLAGS, ...NO_GPU],
        env,
      })
      undo(() => app.close())
      const page = await app.firstWindow()
      watchForFaults(page, faults, (url) => url.protocol === 'app:' || url.hostname === '127.0.0.1')
      return { app, page, dataDir }
    }),

  /** A browser of someone's own, at a table's address. */
  openBrowser: async ({ chrome, undo, faults }, use) =>
    use(async (url, { seat, preferences, before, ...options } = {}) => {
      const seats = seat === undefined ? [] : [{ table: TABLE_ID, token: tokenOf(seat) }]
      const localStorage = [
        { name: 'tens-and-twos/preferences', value: JSON.stringify({ seats, ...preferences }) },
      ]
      const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] }
      const context = await chrome.newContext({ viewport: PHONE, storageState, ...options })
      context.setDefaultTimeout(45_000)
      undo(() => context.close())
      const page = await context.newPage()
      watchForFaults(page, faults, ({ host }) => host === new URL(url).host)
      followFetching(page)
      await before?.(page)
      await page.goto(url)
      return page
    }),

  /** A real `serve` at a staged table. The people in `present` are connected, and never move. A `party` is one from `partyOf`, and `fill` adds to the data folder. */
  serveStaged: async ({ undo, newDataDir }, use) =>
    use(async ({ present = [], party, fill, ...staging }) => {
      const dataDir = newDataDir()
      fill?.(dataDir)
      if (party)
        tableFile(dataDir, 'serve', () => {}).write({
          state: { ...party.party.state, id: TABLE_ID },
          port: null,
        })
      else stageTable(dataDir, 'serve', { people: present, ...staging })
      const serve = await startServe({ dataDir })
      undo(() => serve.stop())
      for (const seat of present) await sitStill(serve.port, party?.guests[seat].token ?? tokenOf(seat))
      let devices = 1
      const otherDevice = () => relayFrom(`127.0.0.${++devices}`, serve.port, undo)
      return {
        ...serve,
        otherDevice,
        code: savedTable(dataDir, 'serve').party.code,
        lanUrl: `http://${localName(TABLE_ID)}:${serve.port}`,
      }
    }),
})

/** An address that leads to this port as if from another device, whose traffic is `recorded` connection by connection. */
async function relayFrom(localAddress, port, undo) {
  const recorded = []
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', localAddress, noDelay: true })
    const line = { up: [], down: [] }
    recorded.push(line)
    for (const [from, to, bytes] of [
      [near, far, line.up],
      [far, near, line.down],
    ])
      from
        .on('data', (chunk) => bytes.push(chunk))
        .on('error', () => to.destroy())
        .pipe(to)
  })
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
  undo(() => void relay.close())
  const address = `127.0.0.1:${relay.address().port}`
  return { address, url: `http://${address}`, recorded }
}

function sitStill(port, token) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`)
  socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, token })))
  socket.on('message', (data) => JSON.parse(data).type === 'ping' && socket.send('{"type":"pong"}'))
  return new Promise((welcomed, failed) => socket.once('message', welcomed).on('error', failed))
}

export { expect }
