import { inTurn, positionWhere } from '../support/positions'
import { expect, SIZES, test } from './support/fixtures'
import { layoutFaults } from './support/layout'
import { group, log, press, usableCards } from './support/player'
import { openScene, resize } from './support/scenes'
import { stageSettings, stageTable } from './support/stage'

/** In the screen's own pixels. Runs in the page. */
function textSizes() {
  const size = (selector) =>
    parseFloat(getComputedStyle(document.querySelector(selector)).fontSize) * devicePixelRatio
  return { prompt: size('.advice'), log: size('[role=log]'), button: size('[data-action=pickUp]') }
}

async function expectGrowth(page, before, least) {
  const growth = async () =>
    Object.entries(await page.evaluate(textSizes)).map(([part, size]) => size / before[part])
  await expect.poll(async () => Math.min(...(await growth()))).toBeGreaterThan(least)
}

/** The page may be taller than its window, and a CSS pixel is larger than it was, but nothing may overlap or be cut off. */
async function expectAllInReach(page) {
  const faults = await page.evaluate(layoutFaults)
  expect(faults.filter((fault) => !/^(outside|the page scrolls|too small)/.test(fault))).toEqual([])
  const outOfReach = await page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight } = document.documentElement
    const cutOff = [...document.querySelectorAll('main button')].filter(
      (control) => control.getBoundingClientRect().bottom + scrollY > scrollHeight + 1,
    )
    return [scrollWidth > clientWidth, cutOff.length]
  })
  expect(outOfReach).toEqual([false, 0])
}

test('a browser’s zoom to 200% doubles the text, through a reload, and the hand is a scroll away', async ({
  serveStaged,
  openBrowser,
}) => {
  const page = await openScene(
    'play-4',
    { serveStaged, openBrowser },
    { viewport: { width: 1280, height: 800 } },
  )
  const devtools = await page.context().newCDPSession(page)
  const zoomTo = (zoom) =>
    devtools.send('Emulation.setDeviceMetricsOverride', {
      width: Math.round(1280 / zoom),
      height: Math.round(800 / zoom),
      deviceScaleFactor: zoom,
      mobile: false,
    })
  const plain = await page.evaluate(textSizes)
  for (const zoom of [1.25, 1.5, 2]) {
    await zoomTo(zoom)
    await expectGrowth(page, plain, zoom * 0.88)
    await expect(() => expectAllInReach(page)).toPass()
  }
  expect((await page.evaluate(textSizes)).prompt / plain.prompt).toBeCloseTo(2, 1)
  await page.mouse.move(300, 200)
  await page.mouse.wheel(0, 2000)
  await expect(group(page, 'Your hand')).toBeInViewport({ ratio: 0.99 })

  await page.reload()
  await log(page).waitFor()
  await expectGrowth(page, plain, 1.75)
  await zoomTo(1)
  await expect.poll(() => page.evaluate(textSizes)).toEqual(plain)
  await expect.poll(() => page.evaluate(layoutFaults)).toEqual([])
})

test('the app zooms from its View menu', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'solo', {
    match: positionWhere('tens-and-twos', 3, (view) => inTurn(view) && view.demand),
  })
  stageSettings(dataDir, { tips: false })
  const { app, page } = await launchApp(dataDir)
  const choose = (id) =>
    app.evaluate(({ Menu, BrowserWindow }, id) => {
      const [window] = BrowserWindow.getAllWindows()
      Menu.getApplicationMenu().getMenuItemById(id).click(undefined, window, window.webContents)
    }, id)
  await page.getByRole('button', { name: 'Resume solo game' }).click()
  await log(page).waitFor()
  const plain = await page.evaluate(textSizes)
  for (let step = 0; step < 8; step++) await choose('zoomIn')
  await expectGrowth(page, plain, 1.8)
  await expect(() => expectAllInReach(page)).toPass()
  await choose('resetZoom')
  await expect.poll(() => page.evaluate(textSizes)).toEqual(plain)
})

test('Large print enlarges the prompt, the log and the indices at every size', async ({
  serveStaged,
  openBrowser,
}) => {
  const page = await openScene('hand-40', { serveStaged, openBrowser })
  async function sizesAt(size) {
    await resize(page, size)
    const index = await group(page, 'Your hand').locator('text').first().boundingBox()
    const { prompt, log } = await page.evaluate(textSizes)
    return [prompt, log, index.height]
  }
  const plain = []
  for (const size of SIZES) plain.push(await sizesAt(size))
  await press(page, 'Settings')
  await page.getByRole('switch', { name: 'Large print', exact: true }).click()
  await page.keyboard.press('Escape')
  for (const [at, size] of SIZES.entries()) {
    const growth = (await sizesAt(size)).map((large, part) => large / plain[at][part])
    expect(Math.min(...growth)).toBeGreaterThan(1.4)
    expect.soft(await page.evaluate(layoutFaults), `at ${size.width}`).toEqual([])
  }
})

/** Notes what is said, with the table's status at that moment. Runs in the page. */
function listen() {
  window.voices = []
  window.said = []
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text
  }
  speechSynthesis.getVoices = () => window.voices
  speechSynthesis.speak = ({ text }) =>
    window.said.push([text, document.querySelector('[role=status]').textContent])
}

test('Speak moves owns up to having no voice, and with one keeps a blind flip until it is turned', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere('tens-and-twos', 3, (view) => view.own.offer.flip && view.demand)
  const before = (page) => page.addInitScript(listen)
  const page = await openBrowser((await serveStaged({ match, present: [1, 2] })).lanUrl, {
    seat: 0,
    before,
  })
  await press(page, 'Settings')
  const speak = page.getByRole('switch', { name: 'Speak moves', exact: true })
  await speak.click()
  await expect(page.getByRole('alert')).toContainText('no English voice')
  await speak.click()
  await page.evaluate(() => window.voices.push({ lang: 'en-GB', localService: true }))
  await speak.click()
  await page.keyboard.press('Escape')
  const said = () => page.evaluate(() => window.said)
  await expect.poll(said).toEqual([[expect.stringMatching(/^Your turn\. Flip/), expect.any(String)]])

  await usableCards(page).first().click()
  await expect.poll(async () => (await said()).length).toBeGreaterThan(1)
  const [, [text, status]] = await said()
  expect(text).toMatch(/^You flipped/)
  expect(status).not.toContain('A blind flip')
})
