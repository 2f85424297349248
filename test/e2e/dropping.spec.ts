import { writeFileSync } from 'node:fs'
import { presetRules } from '@core/rules/presets'
import { rulesFile } from '@core/rules/rules-file'
import { fiveSundays } from '../support/evenings'
import { inTurn, positionWhere } from '../support/positions'
import { runCli } from '../support/serve'
import { age } from './support/aging'
import { expect, test } from './support/fixtures'
import { button, hand } from './support/player'
import { finishedGame, savedTable } from './support/stage'

const RULES = rulesFile({ name: 'Kitchen', rules: { ...presetRules('classic'), handSize: 5 } })

/** As the system does it, so that a page which ignored the file would be left for it. */
async function drop(page, name, content) {
  const path = test.info().outputPath(name)
  if (content) writeFileSync(path, content)
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 200, data })
}

test('a record, a book and rules open by being dropped on the app, and anything else is named', async ({
  launchApp,
  newDataDir,
}) => {
  const { page, dataDir } = await launchApp()
  await button(page, 'Play solo').waitFor()
  for (const [content, cause] of [
    ['[1]', 'it is not a game’s record'],
    ['{"format": "tens-and-twos/game", "version": 3}', 'rules: is missing'],
    ['a,b', 'not valid JSON'],
  ]) {
    await drop(page, 'notes.txt', content)
    await expect(page.getByText(new RegExp(`notes\\.txt.* cannot be opened: .*${cause}`))).toBeVisible()
  }

  // As Notepad may save it.
  await drop(page, 'game.json', Buffer.from(`\uFEFF${JSON.stringify(finishedGame().record)}`, 'utf16le'))
  await button(page, 'Close the replay').click()

  const elsewhere = newDataDir()
  fiveSundays(elsewhere)
  runCli('regulars', 'export', test.info().outputPath('book.json'), '--data-dir', elsewhere)
  await drop(page, 'book.json')
  await button(page, 'Add them').click()
  await expect(page.getByText('New evenings: 5.').first()).toBeVisible()
  await expect(page.getByRole('table', { name: 'Regulars' })).toBeVisible()

  await drop(page, 'kitchen.json', JSON.stringify(RULES))
  await button(page, 'Start game').waitFor()
  await expect.poll(() => JSON.stringify(savedTable(dataDir, 'solo'))).toMatch(/"name":"Kitchen"/)
})

test('rules that are dropped on a game in an old browser are kept, and the game goes on', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: positionWhere('tens-and-twos', 2, inTurn) })
  const page = await openBrowser(serve.lanUrl, { seat: 0, before: (page) => age(page, serve.url) })
  await expect(hand(page)).toHaveCount(3)
  await drop(page, 'kitchen.json', JSON.stringify(RULES))
  await expect(page.getByText(/Kitchen/).first()).toBeVisible()
  expect(await page.evaluate(() => JSON.parse(localStorage['tens-and-twos/preferences']).ruleSets)).toEqual([
    RULES,
  ])
  await expect(hand(page)).toHaveCount(3)
})
