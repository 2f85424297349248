import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replay } from '@core/engine/match'
import { expect, saveDownloadsAs, test } from './support/fixtures'
import { unfold } from './support/house-scenes'
import { button, group, log, playToEnd, results, select } from './support/player'
import {
  endingGame,
  finishedGame,
  savedTable,
  stageHistory,
  stageSettings,
  stageTable,
  TABLE_ID,
  tokenOf,
} from './support/stage'

const games = (page) => page.getByRole('list', { name: 'Games' }).getByRole('button')
const graph = (page) => page.getByRole('img', { name: 'The chance of winning through the game' })
const REVIEWED = { timeout: 120_000 }

test('rules are edited, ten play, and the game is found, replayed, reviewed and exported', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { botSpeed: 'instant', reduceMotion: true })
  const { app, page } = await launchApp(dataDir)
  for (const name of ['Change rules and opponents', 'House rules']) await button(page, name).click()
  await unfold(page, 'Less common options')
  await select(page, 'Decks').selectOption('2')
  await page.getByRole('tab', { name: '7s' }).click()
  await button(page, 'Play lower').click()
  await button(page, 'Use these rules').click()
  for (let players = 4; players <= 10; players++) {
    await button(page, 'Add bot').click()
    await expect(page.getByText(`${players} of 10`)).toBeVisible()
  }
  await select(page, 'Level of Otter').selectOption('Expert')
  await button(page, 'Start game').click()
  await playToEnd(page)
  const { record } = savedTable(dataDir, 'solo')
  expect([record.players.length, record.rules.powers[7]]).toEqual([10, 'lower'])
  expect(readFileSync(join(dataDir, 'tens-and-twos.log'), 'utf8')).not.toContain('worker failed')

  for (const name of ['Leave', 'History']) await button(page, name).click()
  await expect(games(page)).toHaveText(/of 10.*10's & 2's, house rules/)
  await expect(page.getByRole('row', { name: 'Expert bots' })).toContainText('10%')
  await games(page).click()
  const replayed = group(page, 'Hand').getByRole('button')
  await expect(replayed).toHaveCount(3)
  await expect(replayed.first()).toHaveJSProperty('disabled', true)
  await button(page, 'Next move').click()
  await expect(log(page).locator('p')).toHaveCount(2)
  await page.getByRole('slider').fill(String(record.moves.length))
  await expect(page.getByRole('status')).toHaveText('Game over')
  await page.keyboard.press('Home')
  await expect(group(page, 'Otter').getByRole('img', { name: /^Hand:/ })).toBeHidden()
  await select(page, 'Show').selectOption('All cards')
  await expect(group(page, 'Otter').getByRole('img', { name: /^Hand:/ })).toBeVisible()

  await select(page, 'Show').selectOption('As Player saw it')
  await button(page, 'Review').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await expect(page.getByText(/^Chance of winning, on what/)).toBeVisible(REVIEWED)

  const file = test.info().outputPath('game.json')
  await saveDownloadsAs(app, file)
  await button(page, 'Export the record').click()
  await expect(() =>
    expect(replay(JSON.parse(readFileSync(file, 'utf8'))).value.record).toEqual(record),
  ).toPass()
  expect(JSON.parse(readFileSync(file, 'utf8')).levels).toEqual([null, 'expert', ...Array(8).fill('normal')])
})

test('a damaged game is named and hides no other, and someone else’s record opens', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageHistory(dataDir, 3)
  const [name] = readdirSync(join(dataDir, 'history'))
  const text = readFileSync(join(dataDir, 'history', name), 'utf8')
  writeFileSync(join(dataDir, 'history', name), text.slice(0, 300))

  const { page } = await launchApp(dataDir)
  await button(page, 'History').click()
  await expect(games(page)).toHaveCount(2)
  await expect(page.getByText(`${name} cannot be opened: the file is cut short`)).toBeVisible()

  async function openRecord(content) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Open a record').click(),
    ])
    await chooser.setFiles({
      name: 'theirs.json',
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    })
  }
  await openRecord(text.replace('"version":3', '"version":4'))
  await expect(page.getByRole('alert')).toHaveText(/^theirs\.json cannot be opened: version: 4 is newer/)
  await button(page, 'Dismiss').click()
  await openRecord(text.replace(/"T([CDHS])"/g, (_, suit) => `"10${suit.toLowerCase()}"`))
  await expect(group(page, 'Fox').getByRole('img', { name: /^Blind:/ })).toBeVisible()
  await expect(button(page, 'Review')).toBeVisible()

  await button(page, 'Close the replay').click()
  await openRecord(JSON.stringify({ ...finishedGame().record, decks: 2 }))
  await expect(page.getByRole('alert')).toContainText(
    'theirs.json cannot be opened: decks: does not belong here; did you mean "rules.decks"?',
  )
  await button(page, 'Dismiss').click()
  await openRecord(JSON.stringify({ ...finishedGame().record, Levels: [null, 'hard'] }))
  await expect(group(page, 'Otter').locator('.avatar .bot-mark')).toBeVisible()
  await expect(group(page, 'Fox').locator('.avatar')).toHaveText('F')
})

test('History keeps its place, and the arrows step a replay wherever the focus is', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageHistory(dataDir, 45)
  const { page } = await launchApp(dataDir)
  for (const name of ['History', 'Show older games']) await button(page, name).click()
  const game = games(page).nth(42)
  await game.scrollIntoViewIfNeeded()
  const where = await game.boundingBox()
  await game.click()

  const slider = page.getByRole('slider')
  for (const [index, control] of [select(page, 'Show'), slider, button(page, 'Play')].entries()) {
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await control.press(key)
    await expect(slider).toHaveValue(String(index + 1))
  }
  for (const key of ['End', 'Home']) await select(page, 'Show').press(key)
  await expect(slider).toHaveValue('0')
  await expect(select(page, 'Show')).toHaveValue('0')

  await button(page, 'Close the replay').click()
  await expect(game).toBeFocused()
  expect(await game.boundingBox()).toEqual(where)
})

test('a guest reviews between games, is called back by the deal, and finds the review as it was', async ({
  launchApp,
  newDataDir,
  serveStaged,
  openBrowser,
}) => {
  const match = finishedGame()
  const { port, lanUrl } = await serveStaged({ match, people: [1] })
  const owner = await openBrowser(lanUrl, { seat: 0 })
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Otter', seats: [{ table: TABLE_ID, token: tokenOf(1) }] })
  const { page } = await launchApp(dataDir)
  await button(page, 'Join a game').click()
  await page.getByRole('textbox', { name: 'Address' }).fill(`127.0.0.1:${port}`)
  await page.keyboard.press('Enter')

  await button(page, 'Review').click()
  await expect(select(page, 'Show')).toHaveValue('1')
  await expect(page.getByText(/^Chance of winning, on what/)).toBeVisible(REVIEWED)
  await select(page, 'Show').selectOption('As Fox saw it')
  await expect(graph(page)).toBeHidden()
  await page.keyboard.press('End')
  const left = group(page, 'Face-up cards').getByRole('button')
  await expect(page.getByRole('status')).toHaveText('Game over')
  await expect(left).toHaveCount(match.game.seats[0].faceUp.length)
  await select(page, 'Show').selectOption('As Otter saw it')
  await expect(graph(page)).toBeVisible()
  await page.getByRole('slider').fill('7')

  await expect(button(owner, 'Review')).toBeVisible()
  await button(owner, 'Rematch').click()
  await expect(button(page, 'Pick up')).toBeVisible()

  await button(page, 'Leave').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Leave/ })
    .click()
  await button(page, 'History').click()
  await games(page).click()
  await expect(page.getByRole('slider')).toHaveValue('7')
  await expect(graph(page)).toBeVisible()
})

test('a host who only watches keeps the game, though the disk fails until the app quits', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'hosted', { match: endingGame(), watching: true })
  writeFileSync(join(dataDir, 'history'), '')
  const first = await launchApp(dataDir)
  await first.page.getByRole('button', { name: /^Resume hosted/ }).click()
  await expect(first.page.getByText(/^Cannot save to/)).toBeVisible()
  for (const name of ['Dismiss', 'Review', 'Close the replay', 'History', 'Back to the table'])
    await button(first.page, name).click()
  await expect(results(first.page)).toBeVisible()
  rmSync(join(dataDir, 'history'))
  await first.app.close()

  const { page } = await launchApp(dataDir)
  await button(page, 'History').click()
  await expect(games(page)).toHaveText(/^Watched/)
  await expect(page.getByRole('region', { name: 'Statistics' })).toBeHidden()
  await games(page).click()
  await expect(select(page, 'Show')).toHaveValue('null')
})
