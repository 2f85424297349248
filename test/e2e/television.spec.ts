import { cardCount } from '@core/engine/game'
import { expect, SIZES, test } from './support/fixtures'
import { remoteFor } from './support/keyboards'
import { layoutFaults } from './support/layout'
import { chooseInMenu, players } from './support/party'
import { button, group, hand, standings } from './support/player'
import { resize } from './support/scenes'
import { stageSettings } from './support/stage'
import { televisionFaults } from './support/television-layout'
import { partyAfter, serveParty, watchOnTelevision } from './support/television-scenes'

test.describe.configure({ mode: 'parallel' })

const tiles = (page) => page.getByRole('region', { name: /^Table \d/ })
const strip = (page) => page.getByRole('contentinfo')
const closeUp = (page) => page.locator('.game-table .which')

async function expectToFit(page) {
  for (const size of [{ width: 1024, height: 768 }, SIZES[3]]) {
    await resize(page, size)
    expect([...(await page.evaluate(layoutFaults)), ...(await page.evaluate(televisionFaults))]).toEqual([])
  }
}

test('a television shows fifty players from the lobby to the finale, and nothing is cut off', async ({
  openBrowser,
  newDataDir,
  undo,
}) => {
  const room = partyAfter(40, 0, { bots: Array(10).fill('normal'), settings: { goal: { games: 2 } } })
  const serve = await serveParty(room, { newDataDir, undo })
  const [owner] = serve.guests
  const page = await watchOnTelevision(serve, openBrowser, { reducedMotion: 'reduce' })
  async function finishRound() {
    for (let table = 1; table <= 10; table++) await owner.ask({ type: 'callTime', table })
  }
  await expect(players(page)).toHaveCount(50)
  await expectToFit(page)

  await owner.ask({ type: 'start', split: true })
  await expect(page.getByRole('heading', { name: 'Find your table' })).toBeVisible()
  await expect(tiles(page).getByRole('listitem')).toHaveCount(50)
  await expect(strip(page)).toContainText('Round 1 of 2')
  await expectToFit(page)

  await finishRound()
  await expect(standings(page).locator('bdi')).toHaveCount(50, { timeout: 20_000 })
  await expect(tiles(page).getByText('+12')).toHaveCount(10)
  await expect(strip(page)).toContainText('Next: Round 2 of 2')
  await expectToFit(page)

  await owner.ask({ type: 'start' })
  await expect(strip(page)).toContainText('The decider')
  await finishRound()
  await expect.poll(() => owner.view.evening.isOver).toBe(true)
  await page.reload()
  await expect(page.getByRole('heading', { name: /wins the evening/ })).toBeVisible()
  await expectToFit(page)
})

test('a television cuts to the climax, and a remote control fixes it on one table for good', async ({
  openBrowser,
  newDataDir,
  undo,
}) => {
  const room = partyAfter(14, 1)
  const isNearEnd = ({ match }) => match.game.seats.some((seat) => cardCount(seat) <= 2)
  room.split()
  await room.playUntil(({ tables }) => tables.some(isNearEnd))
  const hot = room.party.state.tables.findIndex(isNearEnd) + 1
  const other = (hot % 3) + 1
  const serve = await serveParty(room, { newDataDir, undo })
  const [owner] = serve.guests
  const page = await watchOnTelevision(serve, openBrowser, { reducedMotion: 'reduce' })
  await expect(closeUp(page)).toContainText(`Table ${hot}`)
  await expectToFit(page)

  await owner.ask({ type: 'callTime', table: hot })
  await expect(tiles(page)).toHaveCount(1)
  await expect(tiles(page)).toContainText('+12')
  await expect(tiles(page)).toHaveCount(3, { timeout: 20_000 })

  const remote = remoteFor(page)
  expect(await remote.missed()).toEqual([])
  await remote.choose(button(page, 'Table to show'))
  await remote.choose(page.getByRole('button', { name: `Table ${other}` }))
  await expect(closeUp(page)).toContainText(`Table ${other}`)
  await page.reload()
  await expect(closeUp(page)).toContainText(`Table ${other}`)

  for (const table of [1, 2, 3]) await owner.ask({ type: 'callTime', table })
  await owner.ask({ type: 'start' })
  await expect(strip(page).getByText('Round 3 of 5', { exact: true })).toBeVisible()
  await expect(closeUp(page)).toContainText(`Table ${other}`)
})

test('in a browser, the owner opens a television and keeps their seat', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Otter'] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, viewport: SIZES[2] })
  const [television] = await Promise.all([
    page.waitForEvent('popup'),
    button(page, 'Show on a television').click(),
  ])
  await expect(television.locator('.portrait')).toHaveCount(2)
  await button(page, 'Show on a television').click()
  expect(page.context().pages()).toHaveLength(2)

  await button(page, 'Start game').click()
  for (const window of [television, page]) await window.reload()
  await expect(strip(television)).toContainText('Game 1')
  await expect(hand(television)).toHaveCount(0)
  await expect(hand(page).first()).toBeVisible()
  await Promise.all([
    television.waitForEvent('close'),
    button(television, 'Leave')
      .click()
      .catch(() => {}),
  ])
  await expect(hand(page).first()).toBeVisible()
})

test('the app’s second window only watches, follows the app’s look, and closes with the table', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Ada', theme: 'theatre' })
  const { app, page } = await launchApp(dataDir)
  const opened = async (open) => (await Promise.all([app.waitForEvent('window'), open()]))[0]
  const windows = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
  const preferences = () => page.evaluate(() => window.desktop.preferences())
  for (const name of ['Host a game', 'Add bot']) await button(page, name).click()
  const before = await preferences()

  let television = await opened(() => button(page, 'Show on a television').click())
  await expect(television.locator('.portrait')).toHaveCount(2)
  await expect(television.locator('html')).toHaveAttribute('data-theme', 'theatre')
  await expect(button(television, 'Take a seat').or(button(television, 'Start game'))).toHaveCount(0)
  await button(television, 'Mute').click()
  expect(await preferences()).toEqual(before)
  const held = await television.evaluate(() => ({
    desktop: typeof window.desktop,
    stored: JSON.stringify([location.href, localStorage, sessionStorage]),
  }))
  const { ownerToken } = await page.evaluate(() => JSON.parse(sessionStorage['tens-and-twos/visit']))
  expect(held.desktop).toBe('undefined')
  expect(held.stored).not.toContain(ownerToken)
  await button(page, 'Show on a television').click()
  expect(await windows()).toBe(2)

  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .find(({ webContents }) => webContents.getURL().includes('#television'))
      .webContents.sendInputEvent({ type: 'keyDown', keyCode: 'Escape' }),
  )
  await expect.poll(windows).toBe(1)

  await button(page, 'Start game').click()
  television = await opened(() => chooseInMenu(app, 'television'))
  await expect(group(television, 'Ada')).toBeVisible()
  await expect(hand(television)).toHaveCount(0)
  await expect(hand(page).first()).toBeVisible()
  expect(
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow()?.webContents.getURL() ?? ''),
  ).not.toContain('#television')

  await chooseInMenu(app, 'settings')
  await page.getByRole('radio', { name: 'Midnight' }).click()
  await expect(television.locator('html')).toHaveAttribute('data-theme', 'midnight')
  await page.getByRole('combobox', { name: 'Language' }).selectOption('sv')
  await expect(strip(television)).toContainText('Parti 1')

  await chooseInMenu(app, 'leave')
  await expect.poll(windows).toBe(1)

  await chooseInMenu(app, 'host')
  await page.getByRole('dialog').locator('.primary').click()
  await opened(() => button(page, 'Visa på en tv').click())
  const closed = app.waitForEvent('close')
  await chooseInMenu(app, 'quit')
  await closed
})
