import { newEvening } from '@core/party/shared/evening'
import { positionWhere } from '../support/positions'
import { startServe } from '../support/serve'
import { EVENING_SCENES } from './support/evening-scenes'
import { finishFetching } from './support/fetching'
import { expect, PHONE, test } from './support/fixtures'
import { alertSaying, forgiveOutage, players } from './support/party'
import { button, hand, playToEnd, press, results, standings } from './support/player'
import { endingGame, savedTable, stageTable } from './support/stage'

const TOUCH = { viewport: PHONE, hasTouch: true }
const question = (page, name) => page.getByRole('dialog', { name })

test('someone who walks out is last on the podium, though the bot goes out first', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere(
    'idiot',
    2,
    ({ own, seats }) => own.offer.play.length === 1 && own.hand.length === 1 && seats[0].faceDown === 0,
  )
  const serve = await serveStaged({ match, names: ['Fox', 'Hare'], people: [1] })
  const [fox, hare] = [
    await openBrowser(serve.lanUrl, { seat: 0, ...TOUCH }),
    await openBrowser(serve.lanUrl, { seat: 1, ...TOUCH }),
  ]
  for (const name of ['Table menu', 'Leave', 'Leave for good']) await button(fox, name).tap()
  await expect(hare.getByRole('heading', { name: /^You win/ })).toBeVisible()
  await expect(results(hare).getByRole('listitem')).toHaveText([/Hare/, /Fox.*Left the game/])
  await expect(standings(hare).locator('bdi')).toHaveText(['Hare', 'Fox'])
})

test('the last game of a set evening leads to its podium before any rematch', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    match: endingGame(2),
    settings: { goal: { games: 1 }, botSpeed: 'relaxed' },
  })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...TOUCH })
  await expect(results(page)).toBeVisible()
  const offered = await page.locator('.results .next button').allTextContents()
  expect(offered.join()).not.toMatch(/Rematch|Change rules/)
  await page.locator('.results .next .primary').tap()
  await expect(page.getByRole('heading', { name: 'The evening is over' })).toBeVisible()
  await expect(button(page, 'Rematch')).toBeHidden()
  await button(page, 'Skip').tap()
  await expect(page.getByRole('heading', { name: /wins the evening/ })).toBeVisible()
  await expect(button(page, 'Rematch')).toBeVisible()
})

test('a goal that has been met already ends the evening only after asking', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    ...EVENING_SCENES.standings(),
    match: null,
    settings: { goal: { games: 9 } },
  })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  await button(page, 'Evening: 4 of 9 games played').click()
  const games = page.getByRole('textbox', { name: 'Games' })
  for (const [answer, left] of [
    ['Cancel', '9'],
    ['End it', '2'],
  ]) {
    await games.fill('2')
    await games.press('Enter')
    await button(question(page, 'End the evening?'), answer).click()
    await expect(games).toHaveValue(left)
  }
  await expect
    .poll(() => savedTable(serve.dataDir, 'serve').evening)
    .toMatchObject({ games: 4, isOver: true })
})

test('Leave in the lobby asks, and says what goes with the seat; a guest sees the timer', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    names: ['Fox', 'Hare'],
    people: [1],
    settings: { locked: true, turnSeconds: 30 },
  })
  const [fox, hare] = [
    await openBrowser(serve.lanUrl, { seat: 0, ...TOUCH }),
    await openBrowser(serve.lanUrl, { seat: 1 }),
  ]
  await expect(hare.getByText('Turn timer: 30 seconds')).toBeVisible()
  await button(fox, 'Leave').tap()
  await expect(question(fox, 'Leave the table?')).toContainText(/stop being the host.*The table is locked/)
  await button(fox, 'Cancel').tap()
  await expect(players(hare)).toHaveText([/Fox.*Host/, /Hare/])
})

test('the owner is asked once, by name, about someone who has gone home', async ({
  openBrowser,
  serveStaged,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare', 'Otter'], people: [1], vanished: [2] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...TOUCH })
  await button(page, 'Start game').tap()
  await expect(question(page, 'Deal without those who are away?')).toContainText('Hare')
  await button(page, 'Deal without them').tap()
  await playToEnd(page)
  await button(page, 'Rematch').tap()
  await expect
    .poll(() => savedTable(serve.dataDir, 'serve'))
    .toMatchObject({ gameNumber: 2, record: { players: ['Fox', 'Otter'] } })
})

test('a guest is told when another table has taken the place of theirs', async ({
  serveStaged,
  openBrowser,
  faults,
  undo,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Otter'] })
  const page = await openBrowser(serve.url, { seat: 0 })
  await expect(players(page)).toHaveCount(2)
  await finishFetching(page)
  await serve.stop()
  const next = await startServe({ dataDir: serve.dataDir, args: ['--port', String(serve.port), '--new'] })
  undo(() => next.stop())
  await expect(alertSaying(page, 'a new one is in its place')).toBeVisible()
  forgiveOutage(faults)
})

test('Play solo carries a solo evening on, with one click', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'solo', { match: endingGame(2), evening: { ...newEvening(), games: 2 } })
  const { page } = await launchApp(dataDir)
  await page.getByRole('button', { name: 'Resume solo game' }).click()
  await expect(results(page)).toBeVisible()
  await press(page, 'Leave')
  await expect(page.getByText('3 games so far')).toBeVisible()
  await button(page, 'Play solo').click()
  await expect(hand(page)).not.toHaveCount(0)
  expect(savedTable(dataDir, 'solo').evening).toMatchObject({
    games: 3,
    standings: [{ played: 1 }, { played: 1 }],
  })
})
