import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { GameHistory } from '@core/library/history'
import { diskFolder } from '@main/storage/disk-folder'
import { tablePath } from '@main/storage/saved-table'
import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { chooseInMenu, nameBox, players } from './support/party'
import { button, hand, press, takeTurn } from './support/player'
import { savedTable, stageSettings, stageTable } from './support/stage'

const resume = (page, kind) => page.getByRole('button', { name: `Resume ${kind} game` })

test('an evening outlives a quit, is replaced only after asking, and says if its port has changed', async ({
  launchApp,
  newDataDir,
  undo,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Fox' })
  stageTable(dataDir, 'hosted', { names: ['Fox', 'Hare'], people: [1] })
  const first = await launchApp(dataDir)
  await resume(first.page, 'hosted').click()
  await expect(players(first.page)).toHaveCount(2)
  await first.app.close()

  const squatter = createServer().listen(0, '127.0.0.1')
  await once(squatter, 'listening')
  undo(() => squatter.close())
  const { port } = squatter.address()
  writeFileSync(tablePath(dataDir, 'hosted'), JSON.stringify({ ...savedTable(dataDir, 'hosted'), port }))
  const { app, page } = await launchApp(dataDir)
  for (const name of ['Host a game', 'Resume it']) await button(page, name).click()
  await expect(players(page)).toHaveCount(2)
  await expect(page.getByRole('alert')).toContainText(`Port ${port} is in use, so this table has moved`)

  await chooseInMenu(app, 'host')
  await button(page, 'Start a new table').click()
  await expect(players(page)).toHaveCount(1)
})

test('the menu asks before it leaves a game, and a failing disk loses nothing unasked', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  const match = positionWhere('four-down', 2, inTurn)
  stageTable(dataDir, 'solo', { match })
  const { app, page } = await launchApp(dataDir)
  await resume(page, 'solo').click()
  await expect(hand(page)).not.toHaveCount(0)
  // A folder in the save's place makes every write fail.
  const obstacle = tablePath(dataDir, 'solo')
  rmSync(obstacle)
  mkdirSync(obstacle)
  await takeTurn(page)

  for (const [command, question, answer] of [
    ['playSolo', 'Start a new game?', 'Cancel'],
    ['host', 'Who is playing?', 'Close'],
    ['leave', 'Leave, and lose this game?', 'Keep playing'],
  ]) {
    await chooseInMenu(app, command)
    await button(page.getByRole('dialog', { name: question }), answer).click()
    await expect(hand(page)).not.toHaveCount(0)
  }
  const asked = app.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_, { message }) => (resolve(message), { response: 1 })
        BrowserWindow.getAllWindows()[0].close()
      }),
  )
  expect(await asked).toBe('Quit, and lose this game?')

  rmSync(obstacle, { recursive: true })
  await app.close()
  expect(savedTable(dataDir, 'solo').record.moves.length).toBeGreaterThan(match.record.moves.length)
})

test('going out first at Classic and leaving keeps the win', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  const match = positionWhere('classic', 5, (view) => view.places[0] === 0)
  stageTable(dataDir, 'solo', { match, settings: { botSpeed: 'relaxed' } })
  const { page } = await launchApp(dataDir)
  await resume(page, 'solo').click()
  await press(page, 'Leave')
  await expect
    .poll(() => new GameHistory(diskFolder(dataDir)).list().games.map(({ places }) => places[0]))
    .toEqual([0])
  await expect(button(page, 'Play solo')).toBeVisible()
  await expect(resume(page, 'solo')).toBeHidden()
})

test('a guest’s app, restarted, leads back to its seat until that is given up', async ({
  launchApp,
  serveStaged,
}) => {
  const serve = await serveStaged({ names: ['Fox'], present: [0] })
  const first = await launchApp()
  await button(first.page, 'Settings').click()
  await nameBox(first.page).fill('Hare')
  await button(first.page, 'Close').click()
  await button(first.page, 'Settings').click()
  await nameBox(first.page).pressSequentially('y'.repeat(37))
  await button(first.page, 'Close').click()
  await expect(first.page.getByRole('alert')).toContainText(
    'at most 40 characters. Your name has not been changed',
  )
  await button(first.page, 'Join a game').click()
  await first.page.getByRole('textbox', { name: 'Address' }).fill(`127.0.0.1:${serve.port}`)
  await button(first.page, 'Join').click()
  await expect(players(first.page)).toHaveCount(2)
  await first.app.close()

  const { page } = await launchApp(first.dataDir)
  const wayBack = page.getByRole('button', { name: 'Back to your seat Friday night' })
  await wayBack.click()
  await expect(players(page)).toHaveText([/Fox/, /Hare\s*You/])
  await press(page, 'Leave', 'Leave for good')
  await expect(button(page, 'Play solo')).toBeVisible()
  await expect(wayBack).toBeHidden()
})
