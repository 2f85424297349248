import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { CALLS } from '@protocol/desktop/calls'
import { lock } from '@main/storage/lock'
import { tablePath } from '@main/storage/saved-table'
import { Client } from '../support/client'
import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { button, log, takeTurn } from './support/player'
import { savedTable, stageSettings, stageTable } from './support/stage'

const choose = (app, id) =>
  app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), id)

test('the name, the settings and the window’s size are remembered', async ({ launchApp }) => {
  const first = await launchApp()
  await button(first.page, 'Settings').click()
  await first.page.getByRole('switch', { name: 'Sound' }).click()
  await first.page.getByRole('textbox', { name: 'Your name' }).fill('Fox')
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 700))
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBe(1000)
  await first.app.close()

  const { app, page } = await launchApp(first.dataDir)
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize())).toEqual([
    1000, 700,
  ])
  await button(page, 'Host a game').click()
  await expect(page.getByRole('heading', { name: 'Fox’s table' })).toBeVisible()
  await expect(button(page, 'Unmute')).toBeVisible()
  expect(await app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0))).toBe(true)
})

test('the menu deals, shows the rules, leaves and finds the log', async ({ launchApp }) => {
  const { app, page } = await launchApp()
  await button(page, 'Play solo').waitFor()
  await choose(app, 'playSolo')
  await expect(log(page)).toBeAttached()
  await choose(app, 'rules')
  await expect(page.getByRole('dialog', { name: "Rules of 10's & 2's" })).toBeVisible()
  await choose(app, 'leave')
  await expect(page.getByRole('button', { name: 'Resume solo game' })).toBeVisible()

  await app.evaluate(({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.shown = path)))
  await choose(app, 'showLog')
  expect(readFileSync(await app.evaluate(() => globalThis.shown), 'utf8')).toContain('solo table closed')
  const roles = await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items.map((item) => item.role)),
  )
  expect(roles).toContain('togglefullscreen')
  const shownKeys = await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.flatMap((menu) =>
      menu.submenu.items.flatMap((item) => (item.visible && item.accelerator) || []),
    ),
  )
  if (process.platform !== 'darwin') expect(shownKeys.join(' ')).not.toMatch(/[,.]/)
})

test('Select All keeps to text fields, and the Save dialog has a title and a name', async ({ launchApp }) => {
  const { app, page } = await launchApp()
  const selected = async () => {
    await page.keyboard.press('ControlOrMeta+a')
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.selectAll())
    return page.evaluate(() => String(getSelection()))
  }
  await button(page, 'Play solo').focus()
  expect(await selected()).toBe('')
  await button(page, 'Settings').click()
  await page.getByRole('switch', { name: 'Sound' }).focus()
  expect(await selected()).toBe('')
  await page.getByRole('textbox', { name: 'Your name' }).fill('Fox')
  expect(await selected()).toBe('Fox')

  const options = app.evaluate(
    ({ session, BrowserWindow }) =>
      new Promise((done) => {
        session.defaultSession.once('will-download', (event, item) => {
          done(item.getSaveDialogOptions())
          event.preventDefault()
        })
        void BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
          `Object.assign(document.createElement('a'), { download: 'ours.json', href: URL.createObjectURL(new Blob(['{}'])) }).click()`,
        )
      }),
  )
  expect(await options).toMatchObject({
    title: 'Export from Tens & Twos',
    defaultPath: expect.stringMatching(/[/\\]ours\.json$/),
  })
})

test('bots play on while the window is hidden, and the taskbar flashes for the turn', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  const match = positionWhere('four-down', 3, (view) => inTurn(view) && view.own.offer.pickUp)
  stageTable(dataDir, 'solo', { match, settings: { botSpeed: 'fast' } })
  const { app, page } = await launchApp(dataDir)
  await page.getByRole('button', { name: 'Resume solo game' }).click()
  await expect(page).toHaveTitle('Your turn · Tens & Twos')
  await app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.flashFrame = (flashing) => (globalThis.flashing = flashing)
    window.isFocused = () => false
  })
  await takeTurn(page)
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide())
  await expect.poll(() => app.evaluate(() => globalThis.flashing)).toBe(true)
  expect(savedTable(dataDir, 'solo').record.moves.length).toBeGreaterThan(match.record.moves.length + 2)
})

const ENDINGS = {
  'Windows shuts down': (app) =>
    app.evaluate(
      ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].emit('session-end')),
    ),
  'Ctrl+C is pressed': (app) => app.process().kill('SIGINT'),
}

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`when ${ending}, guests are told and the lock is let go`, async ({ launchApp, newDataDir }) => {
    const dataDir = newDataDir()
    stageSettings(dataDir, { name: 'Fox' })
    const { app, page } = await launchApp(dataDir)
    await button(page, 'Host a game').click()
    const guest = await Client.join(await page.getByText(/^127\.0\.0\.1:\d+$/).textContent(), 'Hare')
    async function isLocked() {
      const taken = await lock(tablePath(dataDir, 'hosted'))
      if (taken.ok) taken.value()
      return !taken.ok
    }
    expect(await isLocked()).toBe(true)
    const [[code]] = await Promise.all([once(app.process(), 'exit'), guest.closed(), end(app)])
    expect([code, guest.inbox.at(-1), await isLocked()]).toEqual([
      0,
      { type: 'bye', reason: 'closed' },
      false,
    ])
  })
}

test('the window is sandboxed, and can reach nothing but its own page', async ({ launchApp, faults }) => {
  const { app, page } = await launchApp()
  await button(page, 'Play solo').waitFor()
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  })

  expect(
    await app.evaluate(({ app }) => app.commandLine.getSwitchValue('disable-features').split(',')),
  ).toContain('LocalNetworkAccessChecks')

  const reach = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' })
    document.body.append(script)
    const loads = (src) =>
      new Promise((done) =>
        Object.assign(new Image(), { src, onload: () => done(true), onerror: () => done(false) }),
      )
    return {
      node: typeof require,
      inlineScript: window.ran === true,
      popUp: window.open('about:blank'),
      permission: await Notification.requestPermission(),
      ownFile: await loads('/apple-touch-icon.png'),
      otherFile: await loads('/..%2f..%2fbuild/icons/icon.png'),
      badArgument: await window.desktop.openInBrowser('file:///').catch(() => 'refused'),
    }
  })
  expect(reach).toEqual({
    node: 'undefined',
    inlineScript: false,
    popUp: null,
    permission: 'denied',
    ownFile: true,
    otherFile: false,
    badArgument: 'refused',
  })
  const offered = await page.evaluate(() => Object.keys(window.desktop))
  expect(offered.sort()).toEqual([...Object.keys(CALLS), 'on', 'zoom'].sort())

  const wasStopped = app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript('location.href = "app://elsewhere/"')
    return new Promise((done) =>
      webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
    )
  })
  expect(await wasStopped).toBe(true)
  expect(faults.splice(0)).toEqual([
    expect.stringContaining('Content Security Policy'),
    expect.stringContaining('ERR_FILE_NOT_FOUND'),
  ])
})
