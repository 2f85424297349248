import { Client } from '../support/client'
import { inTurn, positionWhere } from '../support/positions'
import { expect, PHONE, test } from './support/fixtures'
import { layoutFaults } from './support/layout'
import { nameBox } from './support/party'
import { button, press, strike } from './support/player'
import { resize } from './support/scenes'
import { stageTable } from './support/stage'
import {
  dealt,
  faces,
  openTables,
  roundWithSomeoneOut,
  tables,
  watchAnother,
} from './support/watching-scenes'

test.describe.configure({ mode: 'parallel' })

const LAPTOP = { width: 1280, height: 800 }

const bar = (page) => page.getByRole('navigation')

test('a phone is told its table at the deal, and the owner calls time on another while playing', async ({
  serveStaged,
  openBrowser,
}) => {
  const { preferences, ...staging } = dealt(6)
  const page = await openBrowser((await serveStaged(staging)).lanUrl, { preferences, hasTouch: true })
  await expect(page.locator('.table-call')).toHaveText(/^Table \d · \w+\s*With \w+ and \w+$/)
  await expect(bar(page).getByRole('button')).toHaveText([/^Table \d/, '', '', '', ''])
  for (const name of ['React', 'Pause', 'Rules', 'Table menu']) await expect(button(page, name)).toBeVisible()
  await button(page, 'Ready').tap()
  await expect(page.getByRole('status')).toHaveText('Waiting for everyone to be ready')

  await openTables(page)
  const other = tables(page).getByRole('listitem').filter({ hasNotText: 'Your table' })
  for (const answer of ['Cancel', 'Call time']) {
    await other.getByRole('button', { name: /^Call time on Table/ }).tap()
    await button(page, answer).tap()
  }
  await expect(other).toContainText('Game over')
  await expect(other.getByRole('button')).toHaveCount(0)
})

test('someone who is out watches another table through a reload, predicts, and learns how it went', async ({
  serveStaged,
  openBrowser,
}) => {
  const { preferences, ...staging } = await roundWithSomeoneOut(8)
  const serve = await serveStaged(staging)
  const page = await openBrowser(serve.lanUrl, { preferences, hasTouch: true })
  const title = bar(page).getByRole('button', { name: /^Table \d/ })
  const own = await title.textContent()
  await watchAnother(page)
  await page.reload()
  await button(page, 'Back to your table').waitFor()
  await expect(title).not.toHaveText(own)
  await expect(button(page, 'Pause')).toBeHidden()
  await expect(page.getByText('will be dealt')).toBeHidden()

  await faces(page).first().tap()
  await button(page, 'Cancel').tap()
  const name = await faces(page).last().locator('bdi').textContent()
  await faces(page).last().tap()
  await button(page, 'Predict').tap()
  await expect(page.getByText(`Your prediction: ${name}`)).toBeVisible()
  await expect(faces(page)).toHaveCount(0)
  await button(page, 'Back to your table').tap()
  await expect(title).toHaveText(own)

  const owner = await Client.greet(`127.0.0.1:${serve.port}`, staging.party.owner.token)
  for (const table of [1, 2]) await owner.ask({ type: 'callTime', table })
  await expect(
    page.getByText(new RegExp(`^Your prediction (came|did not come) true: ${name}$`)),
  ).toBeVisible()
})

test('at a party of one table, a watcher gives a name and predicts by keyboard', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere('tens-and-twos', 5, inTurn)
  const serve = await serveStaged({
    match,
    names: ['Fox', 'Otter', 'Magpie', 'Badger', 'Heron'],
    present: [0],
  })
  const page = await openBrowser(serve.lanUrl)
  await press(page, 'Watch')
  await faces(page).first().press('Enter')
  await expect(button(page, 'Other tables')).toBeHidden()
  await expect(nameBox(page)).toBeFocused()
  await strike(page, 'Enter')
  await expect(nameBox(page)).toHaveAttribute('aria-invalid', 'true')
  await nameBox(page).fill('Wren')
  await nameBox(page).press('Enter')
  await expect(page.getByText('Your prediction: Fox')).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a watcher at a laptop predicts from the bar, and learns how it went', async ({
  serveStaged,
  openBrowser,
}) => {
  const { party } = await roundWithSomeoneOut(8)
  const serve = await serveStaged({ party })
  const page = await openBrowser(serve.lanUrl, { viewport: LAPTOP })
  await press(page, 'Watch', 'Who will lose?')
  const name = await faces(page).last().locator('bdi').textContent()
  await faces(page).last().click()
  await nameBox(page).fill('Wren')
  await press(page, 'Predict')
  await expect(page.getByText(`Your prediction: ${name}`)).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()

  const owner = await Client.greet(`127.0.0.1:${serve.port}`, party.owner.token)
  for (const table of [1, 2]) await owner.ask({ type: 'callTime', table })
  await expect(
    page.getByText(new RegExp(`^Your prediction (came|did not come) true: ${name}$`)),
  ).toBeVisible()
})

test('an owner who only watches in the app can predict too', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  const match = positionWhere('tens-and-twos', 5, inTurn)
  stageTable(dataDir, 'hosted', { match, watching: true, people: [1, 2, 3, 4] })
  const { page } = await launchApp(dataDir)
  await page.getByRole('button', { name: /^Resume hosted/ }).click()
  await button(page, 'Who will lose?').waitFor()
  await resize(page, LAPTOP)
  expect(await page.evaluate(layoutFaults)).toEqual([])
  await press(page, 'Who will lose?')
  await expect(button(page, 'Predict')).toBeVisible()
})

test('a latecomer’s phone has room for five seats, the faces and the note', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: positionWhere('tens-and-twos', 5, inTurn), present: [0] })
  const page = await openBrowser(serve.lanUrl)
  await nameBox(page).fill('Wren')
  await press(page, 'Join')
  await expect(faces(page)).toHaveCount(5)
  await resize(page, PHONE)
  expect(await page.evaluate(layoutFaults)).toEqual([])
})
