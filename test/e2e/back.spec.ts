import { setsOf } from '@core/rules/cards'
import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { join, nameBox, players } from './support/party'
import { button, cardIn, group, hand } from './support/player'
import { stageHistory } from './support/stage'

const dialog = (page, name) => page.getByRole('dialog', { name })
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()))
/** The page steps forward again after a Back that it has taken. */
const isReadyForBack = (page) => page.waitForFunction(() => history.state?.spare === 2)

test('Back closes what is open, the front first, and then asks before leaving a game', async ({
  serveStaged,
  openBrowser,
}) => {
  const pairIn = (view) => setsOf(view.own.offer.play).find((set) => set.length > 1)
  let pair
  const match = positionWhere('idiot', 2, (view) => view.own.offer.zone === 'hand' && (pair = pairIn(view)))
  const serve = await serveStaged({ match, present: [1] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, reducedMotion: 'reduce' })
  const question = dialog(page, 'Leave the table?')

  await cardIn(page, 'Your hand', pair[0]).click()
  for (const name of ['Table menu', 'Settings']) await button(page, name).press('Enter')
  for (const open of [dialog(page, 'Settings'), group(page, 'How many?')]) {
    await expect(open).toBeVisible()
    await back(page)
    await expect(open).toBeHidden()
    await isReadyForBack(page)
  }
  await expect(question).toBeHidden()

  // The second Back comes before the page has undone the first, and answers no.
  await page.evaluate(async () => {
    const popped = () => new Promise((done) => addEventListener('popstate', done, { once: true }))
    history.forward = () => {}
    for (let press = 0; press < 2; press++) await (history.back(), popped())
    delete history.forward
    history.forward()
  })
  await isReadyForBack(page)
  await expect(question).toBeHidden()

  const entries = await page.evaluate(() => history.length)
  await page.reload()
  await expect(hand(page)).not.toHaveCount(0)
  await back(page)
  await expect(question).toContainText('a bot plays out your cards')
  await isReadyForBack(page)
  await button(page, 'Leave for good').click()
  await expect(nameBox(page)).toBeVisible()
  expect(await page.evaluate(() => history.length)).toBe(entries)

  await back(page)
  await page.waitForURL('about:blank')
  await page.goForward()
  await expect(nameBox(page)).toBeVisible()
  await page.goForward()
  await page.waitForFunction(() => history.state?.spare === 1)
  await back(page)
  await page.waitForURL('about:blank')
})

test('the entries that catch Back are added within the tap that joins, and none at the deal', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox'] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  const notePushes = () => {
    const push = history.pushState.bind(history)
    window.pushedIn = []
    history.pushState = (...args) => window.pushedIn.push(window.event?.type) && push(...args)
  }
  const page = await openBrowser(serve.lanUrl, { before: (page) => page.addInitScript(notePushes) })
  await join(page, 'Hare')
  await expect(players(owner)).toHaveCount(2)
  await button(owner, 'Start game').click()
  await expect(hand(page)).not.toHaveCount(0)
  expect(await page.evaluate(() => window.pushedIn)).toEqual(['click', 'click'])
  await back(page)
  await expect(dialog(page, 'Leave the table?')).toBeVisible()
})

test('a page that has not been touched lets Back go', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 2, inTurn) })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(hand(page)).not.toHaveCount(0)
  await back(page)
  await page.waitForURL('about:blank')
})

test('in the app, the mouse’s Back closes a replay and the history, and asks in a game', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageHistory(dataDir, 1)
  const { page } = await launchApp(dataDir)
  const mouseBack = () => page.locator('body').dispatchEvent('mouseup', { button: 3 })
  await button(page, 'History').click()
  await page.getByRole('listitem').getByRole('button').click()
  for (const open of [page.getByRole('slider'), page.getByRole('heading', { name: 'History' })]) {
    await expect(open).toBeVisible()
    await mouseBack()
    await expect(open).toBeHidden()
  }
  await button(page, 'Play solo').click()
  await expect(hand(page)).not.toHaveCount(0)
  await mouseBack()
  await button(dialog(page, 'Leave the table?'), 'Leave').click()
  await expect(button(page, 'History')).toBeVisible()
})
