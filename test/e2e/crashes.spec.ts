import { Client } from '../support/client'
import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { hand } from './support/player'
import { savedTable, stageTable, tokenOf } from './support/stage'

/** Playwright cannot use a page again once it has crashed, so the window is reached through the app. */
const inWindow = (app, script) =>
  app.evaluate(({ BrowserWindow }, script) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return !webContents.isCrashed() && !webContents.isLoading() && webContents.executeJavaScript(script)
  }, script)

const crash = (app) =>
  app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((gone) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]
        webContents.once('render-process-gone', () => gone(null))
        process.kill(webContents.getOSProcessId(), 'SIGKILL')
      }),
  )

test('the table outlives its window’s process, which comes back until it has died too often', async ({
  launchApp,
  newDataDir,
  undo,
}) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'hosted', { match: positionWhere('idiot', 3, inTurn), people: [1] })
  const { app, page } = await launchApp(dataDir)
  await page.getByRole('button', { name: 'Resume hosted' }).click()
  await expect(hand(page)).not.toHaveCount(0)
  const guest = await Client.greet(`127.0.0.1:${savedTable(dataDir, 'hosted').port}`, tokenOf(1))
  undo(() => guest.socket.terminate())
  await app.evaluate(({ dialog }) => {
    const now = performance.now()
    performance.now = () => now
    dialog.showMessageBox = (_, { message }) =>
      new Promise((resolve) => (globalThis.asked = { message, answer: (response) => resolve({ response }) }))
  })
  const asked = () => app.evaluate(() => globalThis.asked?.message)
  const answer = (response) => app.evaluate((_, response) => globalThis.asked.answer(response), response)
  async function expectHostToBeBack() {
    await expect.poll(() => inWindow(app, 'Boolean(document.querySelector("[data-cards]"))')).toBe(true)
    await expect.poll(() => guest.view.seats[0].away).toBe(false)
  }

  for (let time = 0; time < 2; time++) {
    await crash(app)
    await expectHostToBeBack()
  }
  await crash(app)
  await expect.poll(asked).toBe('The window keeps crashing')
  await expect.poll(() => guest.view.seats[0].away).toBe(true)
  await answer(0)
  await expectHostToBeBack()

  await app.evaluate(() => delete globalThis.asked)
  await crash(app)
  await expect.poll(asked).toBe('The window keeps crashing')
  await answer(1)
  await expect.poll(asked).toBe('Close the table?')
  await answer(1)
  await expectHostToBeBack()
})
