import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replay } from '@core/engine/match'
import { galleryRules } from '@core/rules/gallery'
import { linkWithRules } from '@core/rules/rules-link'
import { daysBefore, resume, stageProgress, TODAY } from './support/challenge-scenes'
import { EVENING_SCENES } from './support/evening-scenes'
import { test as base, expect, PHONE, saveDownloadsAs } from './support/fixtures'
import {
  asked,
  button,
  byPointer,
  hand,
  playToEnd,
  press,
  results,
  standings,
  takeTurn,
} from './support/player'
import { playLone, SHORT_PUZZLE, tileOf } from './support/puzzle-scenes'
import { check } from './support/screen-checks'
import { savedTable, stageHistory } from './support/stage'
import { importFile, QUICK, readyForOffline, stored, WEB_FIXTURES, WEB_SCENES } from './support/web'

const test = base.extend(WEB_FIXTURES).extend({
  openWeb: async ({ site, openBrowser }, use) =>
    use((options) => openBrowser(site.url, { preferences: QUICK, hasTouch: true, ...options })),
})

const byTouch = byPointer('tap')
const handNames = (page) => hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel))
const games = (page) => page.getByRole('list', { name: 'Games' }).getByRole('button')
const soloRecord = async (page) => (await stored(page, 'tables/solo.json')).record
const dealOf = ({ rules, deck, dealer }) => ({ rules, deck, dealer })

async function ownMoves(page) {
  const { seats, record } = await stored(page, 'tables/solo.json')
  const own = seats.findIndex(({ kind }) => kind === 'person')
  return record.moves.filter(({ seat }) => seat === own)
}

async function dealSolo(page) {
  await press(page, 'Play solo')
  await page.getByRole('status').filter({ hasText: 'Your turn' }).waitFor()
  await expect(hand(page)).toHaveCount(3)
}

async function solvePuzzle(page) {
  await press(page, 'Puzzles')
  await tileOf(page, SHORT_PUZZLE).click()
  for (const rank of [SHORT_PUZZLE.line[0], SHORT_PUZZLE.line[2]]) await playLone(page, rank)
  await page.getByRole('heading', { name: 'Solved!' }).waitFor()
  await press(page, 'Leave', 'Back')
}

/** One visit, after which there is neither a network nor a host. */
async function goOffline(page, site) {
  await readyForOffline(page)
  site.stop()
  await page.context().setOffline(true)
  await page.reload()
}

test('offline, a game against Master is resumed after a reload, finished and kept', async ({
  openWeb,
  site,
}) => {
  const page = await openWeb()
  await goOffline(page, site)
  await expect(page.getByText('To host a party, use the desktop app.')).toBeVisible()
  await expect(page.getByRole('button', { name: /^(Host|Join|Regulars)/ })).toHaveCount(0)

  await page.getByRole('button', { name: /^Change/ }).tap()
  await page
    .getByRole('button', { name: /^Remove/ })
    .last()
    .tap()
  const level = page.getByRole('combobox', { name: /level/i })
  await expect(level).toHaveCount(1)
  await level.selectOption('master')
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    press(page, 'Start game').then(async () => {
      for (let turn = 0; turn < 3; turn++) await takeTurn(page, byTouch)
    }),
  ])
  expect(worker.url()).toContain('bots.worker')

  const before = await soloRecord(page)
  await page.reload()
  await playToEnd(page, byTouch)
  const { record, seats } = await stored(page, 'tables/solo.json')
  expect(seats.flatMap(({ level }) => level ?? [])).toEqual(['master'])
  expect({ ...record, moves: record.moves.slice(0, before.moves.length) }).toEqual(before)
  expect(replay(record).value.game.phase).toBe('over')

  await page.reload()
  await expect(results(page)).toBeVisible()
  await press(page, 'Leave', 'History')
  await expect(games(page)).toHaveCount(1)
  await games(page).tap()
  await page.getByRole('slider').waitFor()
})

test('offline, a puzzle and the daily deal are finished, and the deal is the app’s', async ({
  openWeb,
  site,
  launchApp,
}) => {
  const setDate = (page) => page.clock.setSystemTime(new Date(`${TODAY}T12:00Z`))
  const page = await openWeb({ before: setDate })
  await goOffline(page, site)
  await solvePuzzle(page)
  const app = await launchApp()
  await setDate(app.page)
  for (const device of [page, app.page]) {
    await device.getByRole('button', { name: /^Daily deal/ }).click()
    await press(device, 'Play today’s deal')
    await button(device, 'Ready').waitFor()
  }
  const { record } = await stored(page, 'tables/daily.json')
  expect(dealOf(record)).toEqual(dealOf(savedTable(app.dataDir, 'daily').record))
  await app.app.close()

  await playToEnd(page, byTouch)
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await press(page, 'Copy result')
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('12 Jan 2027')
  await page.reload()
  await results(page).waitFor()
  expect(await stored(page, 'progress.json')).toMatchObject({
    puzzles: { [SHORT_PUZZLE.id]: 'firstTry' },
    daily: [{ dealtAt: expect.stringContaining('2027-01-1') }],
  })
})

test('a second tab takes the game over, and the first can no longer write', async ({ openWeb, site }) => {
  const first = await openWeb()
  await dealSolo(first)
  const dealt = await handNames(first)
  const second = await first.context().newPage()
  // As if the first were frozen, and heard nothing of it.
  await second.addInitScript(() => (Storage.prototype.setItem = () => {}))
  await second.goto(site.url)
  await resume(second, 'solo game').click()
  await expect.poll(() => handNames(second)).toEqual(dealt)

  const hands = byPointer()
  await hands[await first.evaluate(asked)](first)
  await expect(first.getByRole('alert')).toContainText('another tab')
  expect(await ownMoves(second)).toEqual([])

  await takeTurn(second)
  const made = await ownMoves(second)
  expect(made).not.toEqual([])
  await press(first, 'Play here instead')
  await expect(second.getByRole('alert')).toContainText('another tab')
  await resume(first, 'solo game').click()
  await expect(hand(first).first()).toBeVisible()
  expect(await ownMoves(first)).toEqual(made)
})

test('where storage is refused, it says so and plays on', async ({ openWeb }) => {
  function refuse() {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError')
    }
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get })
  }
  const page = await openWeb({ before: (page) => page.addInitScript(refuse) })
  await expect(page.getByRole('alert')).toContainText('does not let the game save')
  await press(page, 'Dismiss')
  await dealSolo(page)
  await takeTurn(page)
  await press(page, 'Leave')
  await expect(resume(page, 'solo game')).toBeVisible()
})

test('where storage is full, it says so, plays on, and saves once there is room', async ({
  openWeb,
  site,
}) => {
  let setQuota
  async function fill(page) {
    const session = await page.context().newCDPSession(page)
    setQuota = (quotaSize) =>
      session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize })
    await setQuota(1)
  }
  const page = await openWeb({ before: fill, serviceWorkers: 'block' })
  await dealSolo(page)
  await expect(page.getByRole('alert')).toContainText('storage is full')
  await press(page, 'Dismiss')
  await takeTurn(page)
  expect(await stored(page, 'tables/solo.json')).toBeNull()
  await setQuota(undefined)
  await expect.poll(() => stored(page, 'tables/solo.json')).toMatchObject({ gameNumber: 1 })
})

test('it can be installed, asks for lasting storage, and holds an update until the player asks', async ({
  openWeb,
  site,
}) => {
  const noteAsking = () => void (navigator.storage.persist = async () => (window.hasAsked = true))
  const page = await openWeb({ before: (page) => page.addInitScript(noteAsking) })
  await readyForOffline(page)
  const { url, data, errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest')
  const { start_url, display, icons } = JSON.parse(data)
  expect([errors, new URL(start_url, url).href, display]).toEqual([[], site.url, 'standalone'])
  for (const { src } of icons) expect((await fetch(new URL(src, url))).status).toBe(200)

  await dealSolo(page)
  site.publish('next')
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed')
  await takeTurn(page)
  // A reload would have cleared this.
  expect(await page.evaluate(() => window.hasAsked)).toBe(true)
  await expect(button(page, 'Update to the new version')).toBeHidden()

  const { deck } = await soloRecord(page)
  await press(page, 'Leave', 'Update to the new version')
  await expect(page.locator('html')).toHaveAttribute('data-version', 'next')
  await resume(page, 'solo game').click()
  await takeTurn(page)
  expect((await soloRecord(page)).deck).toEqual(deck)
})

test('progress and history go from the app to the web game and back, once', async ({
  openWeb,
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageHistory(dataDir, 3)
  stageProgress(dataDir, { daily: daysBefore([2, 1]) })
  const { app, page: window } = await launchApp(dataDir)
  const [fromApp, fromWeb] = ['app.json', 'web.json'].map((name) => join(newDataDir(), name))
  await saveDownloadsAs(app, fromApp)
  await press(window, 'History', 'Export')
  await expect.poll(() => existsSync(fromApp) && readFileSync(fromApp, 'utf8').endsWith('}\n')).toBe(true)

  const page = await openWeb()
  await solvePuzzle(page)
  await press(page, 'History')
  const told = (device) => device.getByRole('main').getByRole('status')
  const cut = readFileSync(fromApp).subarray(0, 3000)
  await importFile(page, { name: 'cut.json', mimeType: 'application/json', buffer: cut })
  await expect(told(page)).toContainText(/cut\.json.* cannot be opened: .*the file is cut short/)
  await importFile(page, join(dataDir, 'progress.json'))
  await expect(told(page)).toContainText('it is not an export of progress and history')
  await importFile(page, fromApp)
  await expect(told(page)).toHaveText(/Games: 3\. Evenings: 0\. .* 2\./)
  await expect(games(page)).toHaveCount(3)
  await page.reload()
  await press(page, 'History')
  await importFile(page, fromApp)
  await expect(told(page)).toHaveText('Everything in that file is here already.')

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')])
  await download.saveAs(fromWeb)
  await importFile(window, fromWeb)
  await expect(told(window)).toHaveText(/Games: 0\. Evenings: 0\. .* 1\./)
  await press(window, 'Back', 'Puzzles')
  await expect(tileOf(window, SHORT_PUZZLE)).toHaveAccessibleName(/Solved/)
})

test('an evening’s end offers a link with its rules, if the build knows the web game’s address', async ({
  serveStaged,
  openBrowser,
  site,
}) => {
  const { act, ...staging } = EVENING_SCENES['podium-4']()
  const rules = { ...galleryRules('danish'), handSize: 4, name: 'Åsa’s <rules>' }
  const serve = await serveStaged({ ...staging, rules })
  const guest = await openBrowser(serve.url, { seat: 0 })
  const link = guest.getByRole('link', { name: 'Play these rules at home' })
  await act(guest)
  await expect(link).toHaveCount(0)
  // Loopback is a secure context, where a page could have one.
  expect(await guest.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([])
  expect(
    readdirSync('out/renderer', { recursive: true }).filter((file) => /sw\.js|workbox|launch-web/.test(file)),
  ).toEqual([])

  // What `WEB_GAME_URL` makes the build write. addresses.test.ts checks that.
  await guest.addInitScript((content) => {
    const meta = Object.assign(document.createElement('meta'), { name: 'web-game', content })
    document.addEventListener('DOMContentLoaded', () => document.head.append(meta))
  }, site.url)
  await guest.reload()
  await standings(guest).waitFor()
  await check(guest, 'take-home')
  await guest.setViewportSize(PHONE)
  const [home] = await Promise.all([guest.context().waitForEvent('page'), link.click()])
  await expect(home.getByText('Åsa’s <rules>').first()).toBeAttached()
  expect(home.url()).toBe(site.url)
  await press(home, 'Start game')
  await expect.poll(async () => (await soloRecord(home))?.rules).toEqual(rules)

  await home.goto(linkWithRules(site.url, rules).slice(0, -9))
  await expect(home.getByRole('alert')).toContainText('the link has been cut short')
})

test('the web game’s own screens fit, and are accessible', async ({ openWeb }) => {
  const page = await openWeb()
  for (const [name, goThere] of Object.entries(WEB_SCENES)) {
    await goThere(page)
    await check(page, name)
  }
})
