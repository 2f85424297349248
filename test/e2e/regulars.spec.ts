import { readFileSync } from 'node:fs'
import { BookFiles } from '@main/storage/regulars'
import { fiveSundays } from '../support/evenings'
import { startServe } from '../support/serve'
import { expect, test } from './support/fixtures'
import { join, nameBox, players } from './support/party'
import { button, group, playToEnd, press, select } from './support/player'
import { savedTable, stageSettings, stageTable } from './support/stage'

const book = (page) => page.getByRole('table', { name: 'Regulars' })
const nameIn = (page, name) => book(page).getByRole('button', { name, exact: true })
const figures = (dataDir) => new BookFiles(dataDir, () => {}).read().pages[0].regulars
const forfeit = (page) => page.getByRole('region', { name: 'Forfeit' })

/** Has the app save its next download here, with no dialog. */
async function saveNextAs(app, path, act) {
  const saved = app.evaluate(
    ({ session }, path) =>
      new Promise((done) =>
        session.defaultSession.once('will-download', (_, item) => item.once('done', done).setSavePath(path)),
      ).then(() => {}),
    path,
  )
  await app.evaluate(() => {})
  await act()
  await saved
}

test('the owner merges a name, undoes it, and takes the book to another computer', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  fiveSundays(dataDir)
  const { app, page } = await launchApp(dataDir)
  await press(page, 'Regulars')
  await page.getByRole('radio', { name: 'All time' }).click()
  await expect(book(page).getByRole('row')).toHaveCount(7)
  await nameIn(page, 'Anm').click()
  await select(page, 'Same person as').selectOption('Bob')
  await press(page, 'Merge')
  await expect(page.getByRole('alert')).toContainText('have played against each other')
  await select(page, 'Same person as').selectOption('Ann')
  await button(page, 'Merge').press('Enter')
  await expect(page.getByRole('dialog', { name: 'Ann' }).getByRole('definition').nth(3)).toHaveText('18')
  await page.keyboard.press('Escape')
  await expect(nameIn(page, 'Anm')).toBeHidden()

  const [csv, file] = ['table.csv', 'book.json'].map((name) => test.info().outputPath(name))
  await saveNextAs(app, csv, () => press(page, 'Export as CSV'))
  await saveNextAs(app, file, () => press(page, 'Export the book'))
  expect(readFileSync(csv, 'utf8')).toContain('\r\n"Ann",5,18,')
  const merged = figures(dataDir)
  await press(page, 'Undo')
  await expect(nameIn(page, 'Anm')).toBeVisible()

  const other = await launchApp()
  await press(other.page, 'Regulars')
  await expect(other.page.getByText('Nobody is in the book yet')).toBeVisible()
  for (const [path, words] of [
    [csv, 'not valid JSON'],
    [file, 'New evenings: 5. New games: 18.'],
    [file, 'in the book already'],
  ]) {
    const choosing = other.page.waitForEvent('filechooser')
    await button(other.page, 'Import a book').press('Enter')
    await (await choosing).setFiles(path)
    await expect(other.page.getByRole('dialog')).toContainText(words)
  }
  expect(figures(other.dataDir)).toEqual(merged)
})

test('a regular joins with one tap, sees who reigns, and reads the book on a phone', async ({
  newDataDir,
  openBrowser,
  undo,
}) => {
  const dataDir = newDataDir()
  const { standings } = fiveSundays(dataDir).at(-1).evening
  const serve = await startServe({ dataDir })
  undo(() => serve.stop())
  const [phone, second] = [await openBrowser(serve.url, { hasTouch: true }), await openBrowser(serve.url)]
  const offer = (page, name) => group(page, 'Been here before?').getByRole('button', { name, exact: true })
  await offer(second, 'Bob').waitFor()
  await offer(phone, 'Bob').tap()
  await expect(players(phone).locator('[data-character=badger]')).toBeVisible()
  await expect(offer(second, 'Bob')).toBeHidden()
  await nameBox(second).fill('c')
  await expect(group(second, 'Been here before?').getByRole('button')).toHaveText([/Cat/])

  await expect(phone.getByRole('listitem').filter({ hasText: 'Reigning champion' })).toContainText(
    standings[0].name,
  )
  await button(phone, 'Regulars').tap()
  await phone.getByRole('radio', { name: '2025' }).tap()
  await expect(book(phone).getByRole('row')).toHaveCount(5)
  await nameIn(phone, 'Cat').tap()
  await expect(phone.getByRole('dialog', { name: 'Cat' })).toContainText('Times last')
  await expect(phone.getByRole('button', { name: /Merge|Forget|Export/ })).toHaveCount(0)
})

test('a hosted evening has its own forfeit, goes into the book, and ends by saying what has changed', async ({
  launchApp,
  newDataDir,
  openBrowser,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Ann', reduceMotion: true })
  stageTable(dataDir, 'hosted', { names: ['Ann'], settings: { goal: { games: 1 } } })
  const { page } = await launchApp(dataDir)
  await press(page, 'Host a game', 'Table options')
  await expect(button(page, 'Regulars')).toBeHidden()
  await page.getByRole('switch', { name: /^Forfeits/ }).click()
  await page.getByRole('radio', { name: 'Our own' }).click()
  const list = page.getByRole('textbox', { name: /one a line/ })
  await list.fill('x'.repeat(141))
  await expect(page.getByRole('alert')).toContainText('can have 140 characters')
  await list.fill('1. <b>Wash up</b>\n\n')
  await press(page, 'Use these')
  await expect(page.getByRole('radio', { name: 'Our own' })).toBeChecked()
  await page.keyboard.press('Escape')

  const phone = await openBrowser(`http://127.0.0.1:${savedTable(dataDir, 'hosted').port}`, {
    reducedMotion: 'reduce',
  })
  await join(phone, 'Bob')
  await expect(players(page)).toHaveCount(2)
  await press(page, 'Start game')
  const screens = { Ann: page, Bob: phone }
  await Promise.all([page, phone].map((screen) => playToEnd(screen)))
  const [winner, loser] = savedTable(dataDir, 'hosted').evening.standings.map(({ name }) => name)
  for (const screen of [page, phone])
    await expect(forfeit(screen)).toContainText(`A forfeit for ${loser}Losing the game<b>Wash up</b>`)
  await expect(button(screens[winner], 'Pass')).toBeHidden()
  await press(screens[loser], 'Pass')
  await expect(forfeit(screens[loser])).toContainText(`${loser} passes`)

  for (const screen of [page, phone]) {
    await press(screen, 'Skip')
    await expect(screen.getByRole('list', { name: 'What has changed' })).toHaveText(
      `A first title for ${winner}Most forfeits: ${loser} (1)`,
    )
  }
  expect(figures(dataDir)).toMatchObject([
    { name: winner, games: 1, titles: 1, form: ['win'] },
    { name: loser, games: 1, losses: 1, form: ['loss'] },
  ])
  expect(await page.evaluate(() => window.desktop.preferences())).toMatchObject({
    forfeits: '1. <b>Wash up</b>\n\n',
  })
})
