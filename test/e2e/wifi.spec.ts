import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join as pathOf } from 'node:path'
import jsQR from 'jsqr'
import { PNG } from 'pngjs'
import { Client } from '../support/client'
import { expect, SIZES, test } from './support/fixtures'
import { codeBox, join } from './support/party'
import { button, press } from './support/player'
import { checkIn } from './support/screen-checks'
import { stageSettings } from './support/stage'

const WIFI = { name: 'Café;בית:家\\"1"', password: ` p;a:s\\s,"wörd'😀סוד ` }
const codeOf = (page) => page.getByRole('img', { name: /^Wi-Fi code for/ })

/** What a phone makes of a picture of the code. */
async function scanned(page) {
  const { data, width, height } = PNG.sync.read(await codeOf(page).screenshot())
  const text = jsQR(new Uint8ClampedArray(data), width, height).data
  const fields = [...text.replace(/^WIFI:/, '').matchAll(/(\w):((?:\\.|[^\\;])*);/gu)]
  return Object.fromEntries(fields.map(([, key, value]) => [key, value.replace(/\\(.)/gu, '$1')]))
}

async function typeWifi(page, { name, password }) {
  await page.getByRole('textbox', { name: 'Network name' }).fill(name)
  await page.getByRole('textbox', { name: 'Password' }).fill(password)
}

const filesHolding = (dir, text) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => pathOf(parentPath, name))
    .filter((path) => ['utf8', 'utf16le'].some((encoding) => readFileSync(path).includes(text, 0, encoding)))

test('the Wi-Fi code is shown to those who are let in, decodes rightly, and is stored nowhere', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox'] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0, hasTouch: true, deviceScaleFactor: 3 })
  await button(owner, 'Wi-Fi code').tap()
  for (const [name, fault] of [
    ['', 'Type the network’s name'],
    ['家'.repeat(11), 'longer than a network’s name'],
  ]) {
    await typeWifi(owner, { ...WIFI, name })
    await button(owner, 'Show the code').tap()
    await expect(owner.getByRole('dialog').getByRole('alert')).toContainText(fault)
  }
  await typeWifi(owner, WIFI)
  await owner.keyboard.press('Enter')
  await expect(owner.getByRole('dialog')).toBeHidden()
  expect(await scanned(owner)).toEqual({ T: 'WPA', S: WIFI.name, P: WIFI.password })

  const device = await serve.otherDevice()
  const stranger = await Client.knock(device.address)
  const info = await (await fetch(`${device.url}/table.json`)).text()
  expect(JSON.stringify([stranger.inbox, info])).toMatch(/needsCode/)
  expect(JSON.stringify([stranger.inbox, info])).not.toMatch(/Café|wörd/)

  const television = await openBrowser(device.url, { viewport: { width: 1920, height: 1080 } })
  await codeBox(television).fill(serve.code)
  await button(television, 'Watch').click()
  await expect(television.getByRole('heading', { name: /^\d\. / })).toHaveText([
    '1. Join the Wi-Fi',
    '2. Join the game',
  ])
  expect(await scanned(television)).toEqual({ T: 'WPA', S: WIFI.name, P: WIFI.password })
  await checkIn('en', television, 'television with a Wi-Fi code', SIZES.slice(2))

  // A guest makes the table save itself.
  const guest = await openBrowser(serve.lanUrl)
  await join(guest, 'Hare')
  await expect(codeOf(guest)).toBeVisible()
  await expect(button(guest, 'Wi-Fi code')).toBeHidden()
  expect(filesHolding(serve.dataDir, 'Hare')).not.toEqual([])
  expect(filesHolding(serve.dataDir, 'wörd')).toEqual([])

  await press(owner, 'Wi-Fi code', 'Stop showing it')
  await expect(codeOf(television)).toBeHidden()
})

test('the app remembers a Wi-Fi only if asked, only encrypted, and never shows it unasked', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Fox' })
  const file = pathOf(dataDir, 'wifi.json')
  const remembering = (page) => page.getByRole('switch', { name: 'Remember on this computer' })
  /** This machine has no keyring, so Electron is told that its fixed key is one. */
  const giveKeyring = (app) =>
    app.evaluate(({ safeStorage }) => {
      safeStorage.setUsePlainTextEncryption(true)
      safeStorage.getSelectedStorageBackend = () => 'gnome_libsecret'
    })

  const first = await launchApp(dataDir)
  await press(first.page, 'Host a game', 'Wi-Fi code')
  await typeWifi(first.page, WIFI)
  await remembering(first.page).click()
  await press(first.page, 'Show the code')
  await expect(first.page.getByText('no safe place for a password')).toBeVisible()
  await giveKeyring(first.app)
  await press(first.page, 'Wi-Fi code', 'Show the code')
  await expect(first.page.getByRole('dialog')).toBeHidden()
  expect(existsSync(file)).toBe(false)
  await press(first.page, 'Wi-Fi code')
  await remembering(first.page).click()
  await press(first.page, 'Show the code')
  await expect.poll(() => existsSync(file)).toBe(true)
  await first.app.close()
  expect(filesHolding(dataDir, 'wörd')).toEqual([])

  const { app, page } = await launchApp(dataDir)
  await press(page, 'Host a game')
  await giveKeyring(app)
  await press(page, 'Wi-Fi code')
  await expect(page.getByRole('textbox', { name: 'Password' })).toHaveValue(WIFI.password)
  await expect(page.locator('.invite-steps')).toHaveCount(0)
  await remembering(page).click()
  await expect.poll(() => existsSync(file)).toBe(false)
})
