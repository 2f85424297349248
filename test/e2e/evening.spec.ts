import { readFileSync } from 'node:fs'
import { inTurn, positionWhere } from '../support/positions'
import { EVENING_SCENES } from './support/evening-scenes'
import { expect, PHONE, saveDownloadsAs } from './support/fixtures'
import { button, results, standings, strike } from './support/player'
import { test } from './support/seat'
import { savedTable, stageTable } from './support/stage'

test('a reaction shows at its sender’s seat, and can be muted', async ({ sitAt, openBrowser }) => {
  const { page, serve } = await sitAt(positionWhere('idiot', 3, inTurn), { viewport: PHONE, hasTouch: true })
  const television = await openBrowser(serve.lanUrl, { viewport: { width: 1920, height: 1080 } })
  await button(television, 'Watch').click()
  const shown = (screen) => screen.getByRole('complementary', { name: 'Reactions' })
  async function react(screen, ...names) {
    for (const name of ['React', ...names]) await button(screen, name).click()
  }

  await react(page, 'Ouch!')
  await expect(shown(television)).toContainText('Seat 0: Ouch!')
  const [bubble, seat] = await Promise.all(
    [shown(television).locator('.bubble'), television.locator('[data-player="1"]')].map((part) =>
      part.boundingBox(),
    ),
  )
  expect(Math.abs(bubble.y + bubble.height / 2 - seat.y - seat.height / 2)).toBeLessThan(bubble.height / 2)
  await react(television, 'Laughing')
  await expect(shown(page)).toContainText('A watcher: Laughing')

  await react(television)
  await television.getByRole('switch', { name: 'Show reactions' }).click()
  await button(television, 'Close').click()
  await react(page, 'Sorry!')
  await expect(shown(page)).toContainText('Sorry!')
  expect(await shown(television).textContent()).not.toContain('Sorry!')
})

test('a pause is told to everyone, outlives a reload, and any player ends it', async ({
  sitAt,
  openBrowser,
}) => {
  const { page, serve } = await sitAt(positionWhere('idiot', 3, inTurn))
  const other = await openBrowser(serve.lanUrl, { seat: 1, hasTouch: true })
  await button(page, 'Pause').focus()
  await strike(page, 'Enter')
  await expect(other.getByRole('alert')).toContainText('Seat 0 has paused the game.')
  await page.reload()
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true')
  await button(other, 'Carry on').tap()
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false')
})

test('the owner sets the evening’s length and the loser’s title, however the dialog is left', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'] })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  await button(page, 'Evening: endless').click()
  await page.getByRole('radio', { name: 'Set games' }).click()
  await page.getByRole('textbox', { name: 'Games' }).fill('300')
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 1 to 99.')
  await page.getByRole('textbox', { name: 'Games' }).fill('3')
  await page.getByRole('textbox', { name: 'The loser’s title' }).fill(' <b>Dunce</b> ')
  await page.keyboard.press('Escape')
  await expect
    .poll(() => savedTable(serve.dataDir, 'serve').settings)
    .toMatchObject({ goal: { games: 3 }, foolTitle: '<b>Dunce</b>' })
  await expect(button(page, 'Evening: 0 of 3 games played')).toBeVisible()
})

test('an evening is ended, saved as a picture, and found in History after a restart', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'hosted', EVENING_SCENES.standings())
  const first = await launchApp(dataDir)
  const file = test.info().outputPath('evening.png')
  await saveDownloadsAs(first.app, file)
  await first.page.getByRole('button', { name: /^Resume hosted/ }).click()
  await expect(results(first.page).getByRole('img', { name: /^Never turned: / })).toHaveCount(3)
  const score = await standings(first.page).locator('bdi, td').allTextContents()
  for (const name of ['End the evening', 'End it', 'Skip', 'Save as a picture'])
    await button(first.page, name).click()
  await expect(first.page.getByRole('heading', { name: 'You win the evening!' })).toBeVisible()
  await expect(() => expect(readFileSync(file).readUInt32BE(16)).toBe(1080)).toPass()
  await first.app.close()

  const { page } = await launchApp(dataDir)
  await button(page, 'History').click()
  await page.getByRole('button', { name: /Fox won, after 4 games/ }).click()
  await expect(standings(page).locator('bdi, td')).toHaveText(score)
})
