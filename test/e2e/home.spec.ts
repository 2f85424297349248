import { positionWhere } from '../support/positions'
import { resume } from './support/challenge-scenes'
import { expect, test } from './support/fixtures'
import { button, log, press, strike } from './support/player'
import { savedTable, stageSettings, stageTable } from './support/stage'

const PROFILE = 'Your character and card back'

test('a newcomer is offered the lesson once, and plays as a character until they give a name', async ({
  launchApp,
}) => {
  const { page } = await launchApp()
  const offer = page.getByText('New to the game?')
  const plate = page.locator('.plate')
  await expect(offer).toBeVisible()
  await button(page, 'Learn to play').click()
  await log(page).waitFor()
  await page.reload()
  await expect(button(page, 'Learn to play')).toBeVisible()
  await expect(offer).toBeHidden()

  await press(page, 'Play solo')
  await expect(plate).toHaveText('Lynx')
  await press(page, 'Leave', PROFILE)
  const name = page.getByRole('textbox', { name: 'Your name' })
  await name.fill('x'.repeat(200))
  await name.press('Enter')
  await expect(page.getByRole('alert')).toContainText('at most')
  await name.fill('<b>Maja</b>')
  await name.press('Enter')
  await expect(button(page, PROFILE)).toHaveAccessibleDescription('<b>Maja</b> Rating 1000')
  await expect(button(page, PROFILE).locator('[data-character=lynx]')).toBeVisible()
})

for (const [how, skip] of Object.entries({
  'a key': (page) => strike(page, 's'),
  'a click on the table': (page) => page.locator('.game-table').click({ position: { x: 200, y: 300 } }),
}))
  test(`${how} asks to skip the bots, and the log has their moves`, async ({ launchApp, newDataDir }) => {
    const dataDir = newDataDir()
    const match = positionWhere('idiot', 3, (view) => view.turn === 1 && view.step > 6)
    stageTable(dataDir, 'solo', { match })
    stageSettings(dataDir, { botSpeed: 'relaxed', tips: false })
    const { app, page } = await launchApp(dataDir)
    // The host's pauses are stretched to an hour, so that only a skip can end them.
    await app.evaluate(() => {
      const after = setTimeout
      globalThis.setTimeout = (act, ms, ...rest) => after(act, ms > 50 && ms < 4000 ? 3_600_000 : ms, ...rest)
    })
    await resume(page, 'solo game').click()
    await expect(button(page, 'Skip the wait')).toBeEnabled()
    await skip(page)
    await expect(page.getByRole('status').getByText('Your turn')).toBeVisible()
    await expect(button(page, 'Skip the wait')).toBeDisabled()
    await expect(log(page).locator('p').last()).toContainText('Seat 2')
    expect(savedTable(dataDir, 'solo').record.moves.length).toBeGreaterThan(match.game.step + 1)
  })
