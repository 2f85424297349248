import { readFileSync, writeFileSync } from 'node:fs'
import { replay } from '@core/engine/match'
import { PRESETS } from '@core/rules/presets'
import { tablePath } from '@main/storage/saved-table'
import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import {
  button,
  byKeyboard,
  byPointer,
  hand,
  log,
  playToEnd,
  results,
  standings,
  takeTurn,
} from './support/player'
import { savedTable, stageSettings, stageTable } from './support/stage'

const resume = (page) => page.getByRole('button', { name: 'Resume solo game' })
const handNames = (page) => hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel))

for (const preset of ['four-down', 'idiot', 'tens-and-twos']) {
  test(`a whole solo game of ${PRESETS[preset].name}, by clicking`, async ({ launchApp, newDataDir }) => {
    const dataDir = newDataDir()
    stageTable(dataDir, 'solo', { match: positionWhere(preset, 3, () => true) })
    const { page } = await launchApp(dataDir)
    await resume(page).click()
    expect(await playToEnd(page)).toBeGreaterThan(5)

    const { record, seats } = savedTable(dataDir, 'solo')
    const { game } = replay(record).value
    expect([record.rules.preset, game.phase]).toEqual([preset, 'over'])
    expect(seats.map((seat) => seat.wins)).toEqual(seats.map((_, seat) => Number(seat === game.places[0])))
    await expect(results(page).getByRole('listitem').first()).toContainText(
      `${record.players[game.places[0]]}1st`,
    )
    await expect(standings(page).locator('tbody tr').first().getByRole('cell')).toHaveText([
      '1',
      '1',
      '+12',
      '12',
    ])

    await button(page, 'Rematch').click()
    await expect(results(page)).toBeHidden()
    expect(savedTable(dataDir, 'solo')).toMatchObject({
      gameNumber: 2,
      record: { dealer: (record.dealer + 1) % 3 },
    })
  })
}

test('a whole game by keyboard alone', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'solo', { match: positionWhere('idiot', 3, () => true) })
  const { page } = await launchApp(dataDir)
  await expect(resume(page)).toBeVisible()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  expect(await playToEnd(page, byKeyboard)).toBeGreaterThan(5)
  while (!(await button(page, 'Rematch').evaluate((rematch) => rematch === document.activeElement)))
    await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Ready')).toBeFocused()
})

test('from the first launch, a card is played in three clicks or fewer', async ({ launchApp }) => {
  // A real deal may leave nothing to play on the first turn, which is no fault of the screens.
  for (let hasPlayed = false; !hasPlayed;) {
    const { app, page, dataDir } = await launchApp()
    await button(page, 'Play solo').waitFor()
    await page.evaluate(() =>
      addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1), true),
    )
    await button(page, 'Play solo').click()
    await takeTurn(page)

    const { record, seats } = savedTable(dataDir, 'solo')
    hasPlayed = record.moves.some(({ seat, type }) => seats[seat].kind === 'person' && type === 'play')
    expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(3)
    expect([record.rules.preset, seats.flatMap((seat) => seat.level ?? [])]).toEqual([
      'tens-and-twos',
      ['normal', 'normal'],
    ])
    await app.close()
  }
})

test('the rules and opponents that were chosen are dealt next time', async ({ launchApp }) => {
  const first = await launchApp()
  await button(first.page, 'Change rules and opponents').click()
  await first.page.getByRole('radio', { name: 'Four Down' }).click()
  await first.page.getByRole('combobox', { name: 'Level of Magpie' }).selectOption('Easy')
  await button(first.page, 'Add bot').click()
  await button(first.page, 'Add bot').click()
  await expect(button(first.page, 'Add bot')).toBeDisabled()
  await expect(first.page.getByText('With 5 players there are cards for only 3')).toBeVisible()
  await first.app.close()

  const { page, dataDir } = await launchApp(first.dataDir)
  await expect(page.getByText('Four Down against one Normal bot and three Easy bots')).toBeVisible()
  await button(page, 'Play solo').click()
  await expect(button(page, 'Ready')).toBeVisible()
  expect(savedTable(dataDir, 'solo').record.rules).toMatchObject({ preset: 'four-down', tableCards: 3 })
})

test('a solo game survives a reload and a crash, and is replaced only after asking', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'solo', { match: positionWhere('four-down', 2, inTurn) })
  stageSettings(dataDir, { reduceMotion: true })
  const first = await launchApp(dataDir)
  await resume(first.page).click()
  await takeTurn(first.page, byPointer())
  await expect(first.page.getByRole('status')).toHaveText(/^Your turn/)
  const cards = await handNames(first.page)
  await first.page.reload()
  await expect.poll(() => handNames(first.page)).toEqual(cards)
  first.app.process().kill('SIGKILL')
  await first.app.waitForEvent('close')

  const { page } = await launchApp(dataDir)
  await button(page, 'Play solo').click()
  await button(page, 'Cancel').click()
  await resume(page).click()
  await expect.poll(() => handNames(page)).toEqual(cards)
  await expect(log(page)).toContainText('You played')
})

test('a damaged save is set aside with a message, and play goes on', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'solo', { match: positionWhere('idiot', 2, inTurn) })
  const path = tablePath(dataDir, 'solo')
  const damaged = readFileSync(path, 'utf8').slice(0, 500)
  writeFileSync(path, damaged)

  const { page } = await launchApp(dataDir)
  await expect(page.getByRole('alert')).toContainText('cut short')
  await button(page, 'Dismiss').click()
  await button(page, 'Play solo').click()
  await expect(log(page)).toBeAttached()
  expect(readFileSync(path.replace('.json', '.damaged-1.json'), 'utf8')).toBe(damaged)
})
