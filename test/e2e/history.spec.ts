import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replay } from '../../src/main/engine/replay'
import { expect, saveDownloadsAs, test } from './support/fixtures'
import { button, group, hand, log, playToEnd, select } from './support/player'
import { savedTable, stageHistory, stageSettings } from './support/stage'

const games = (page) => page.getByRole('list', { name: 'Games' }).getByRole('button')

test('rules are edited, ten play, and the game is found, replayed, reviewed and exported', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { botSpeed: 'instant', reduceMotion: true })
  const { app, page } = await launchApp(dataDir)
  for (const name of ['Change rules and opponents', 'House rules']) await button(page, name).click()
  await select(page, 'Decks').selectOption('2')
  await select(page, '7s').selectOption('Play lower')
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
  await expect(hand(page)).toHaveCount(3)
  await expect(hand(page).first()).toHaveJSProperty('disabled', true)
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
  await expect(page.getByRole('img', { name: 'The chance of winning through the game' })).toBeVisible({
    timeout: 120_000,
  })

  const file = test.info().outputPath('game.json')
  await saveDownloadsAs(app, file)
  await button(page, 'Export the record').click()
  await expect(() =>
    expect(replay(JSON.parse(readFileSync(file, 'utf8'))).value.record).toEqual(record),
  ).toPass()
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
  await openRecord(text.replace('"version":1', '"version":2'))
  await expect(page.getByRole('alert')).toHaveText(/^theirs\.json cannot be opened: version: 2 is newer/)
  await button(page, 'Dismiss').click()
  await openRecord(text.replace(/"T([CDHS])"/g, (_, suit) => `"10${suit.toLowerCase()}"`))
  await expect(group(page, 'Fox').getByRole('img', { name: /^Blind:/ })).toBeVisible()
})
