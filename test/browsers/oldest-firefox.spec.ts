// Writes what it sees to screenshots/, for looking at.
import { mkdirSync, writeFileSync } from 'node:fs'
import { By } from 'selenium-webdriver'
import { presetRules } from '@core/rules/presets'
import { expect, PHONE } from '../e2e/support/fixtures'
import { NAMES } from '../e2e/support/names'
import { savedTable } from '../e2e/support/stage'
import { dealGame, seededRandom } from '../support/games'
import { faultsIn, firefox, resize, test, visit } from './drivers'
import { find, playToEnd, press, sitDown } from './player'

const { FIREFOX_78, DRIVER_78, FIREFOX_68, DRIVER_68 } = process.env
const TELEVISION = { width: 1920, height: 1080 }

/** Runs in the page. Only what goes on for ever is still moving. */
const isAtRest = () =>
  !document.getAnimations ||
  document
    .getAnimations()
    .every(({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations > 99)

async function shoot(driver, name) {
  mkdirSync('screenshots', { recursive: true })
  for (const size of [TELEVISION, PHONE]) {
    await resize(driver, size)
    await driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    await driver.wait(() => driver.executeScript(isAtRest))
    writeFileSync(`screenshots/${name}.${size.width}.png`, await driver.takeScreenshot(), 'base64')
  }
}

async function open(drive, dir, driverDir, version) {
  // Their sandbox kills any page's process that runs on a C library of today.
  const env = { MOZ_DISABLE_CONTENT_SANDBOX: '1' }
  const driver = await drive({ ...firefox(`${dir}/FirefoxApp/firefox`, driverDir), env })
  expect((await driver.getCapabilities()).getBrowserVersion()).toMatch(version)
  return driver
}

test('Firefox 78 plays a whole game, and finds its way around a lobby', async ({ drive, serveApart }) => {
  const match = dealGame(presetRules('tens-and-twos'), 3, seededRandom(1))
  const serve = await serveApart({ match, names: NAMES.slice(0, 3) })
  const driver = await open(drive, FIREFOX_78, DRIVER_78, /^78\./)
  await sitDown(driver, serve.url)

  const unseen = new Map([
    ['dealt', '.game-table'],
    ['playing', '.tossed:nth-child(3)'],
    ['choosing', '[data-choice]'],
    ['table-cards', '.own-table.forward'],
  ])
  await playToEnd(driver, async () => {
    for (const [name, selector] of unseen) {
      if ((await driver.findElements(By.css(selector))).length === 0) continue
      unseen.delete(name)
      await shoot(driver, `firefox-78-${name}`)
    }
  })
  await shoot(driver, 'firefox-78-results')
  const { moves } = savedTable(serve.dataDir, 'serve').record
  expect(moves.filter(({ seat }) => seat === 0).length).toBeGreaterThan(10)

  await press(driver, '.results .button:not(.primary)')
  await find(driver, '.lobby')
  await shoot(driver, 'firefox-78-lobby')
  await driver.findElement(By.xpath('//button[normalize-space()="House rules"]')).click()
  await find(driver, '[role=dialog] select')
  await shoot(driver, 'firefox-78-editor')
  expect(await faultsIn(driver)).toEqual([])
})

test('Firefox 78 watches as a television would', async ({ drive, serveApart }) => {
  const match = dealGame(presetRules('tens-and-twos'), 5, seededRandom(1))
  const serve = await serveApart({ match, names: NAMES.slice(0, 5) })
  const driver = await open(drive, FIREFOX_78, DRIVER_78, /^78\./)
  await visit(driver, serve.url)
  await find(driver, 'form')
  await shoot(driver, 'firefox-78-welcome')
  await driver.findElement(By.xpath('//button[normalize-space()="Watch"]')).click()
  await find(driver, '.game-table.watched')
  await shoot(driver, 'firefox-78-watching')
  expect(await faultsIn(driver)).toEqual([])
})

test('Firefox 68 is told that it is too old', async ({ drive, serveApart }) => {
  const serve = await serveApart({ names: NAMES.slice(0, 2) })
  const driver = await open(drive, FIREFOX_68, DRIVER_68, /^68\./)
  await visit(driver, serve.url)
  expect(await driver.findElement(By.css('body')).getText()).toMatch(/too old.*Firefox 78/)
  await shoot(driver, 'firefox-68')
})
