import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { noonOn } from '../support/challenges'
import { inTurn, positionWhere } from '../support/positions'
import {
  CHALLENGE_SCENES,
  daysBefore,
  launchForChallenges,
  resume,
  stageEnding,
  stageProgress,
  TODAY,
} from './support/challenge-scenes'
import { expect, test } from './support/fixtures'
import { button, hand, playToEnd, results, strike, takeTurn } from './support/player'
import { check } from './support/screen-checks'
import { savedTable, stageSettings, stageTable } from './support/stage'

const handNames = (page) => hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel))
const progressIn = (dataDir) => JSON.parse(readFileSync(join(dataDir, 'progress.json'), 'utf8'))

async function press(page, ...names) {
  for (const name of names) await button(page, name).click()
}

/** Takes the window to a moment, and to a time zone. */
async function traveller(page) {
  const session = await page.context().newCDPSession(page)
  return async (timezoneId, moment) => {
    await session.send('Emulation.setTimezoneOverride', { timezoneId })
    await page.clock.setSystemTime(new Date(moment))
  }
}

test('two fresh data folders get the same daily deal, on either side of the world', async ({ launchApp }) => {
  const deals = []
  for (const [zone, moment] of [
    ['Pacific/Auckland', `${TODAY}T00:30+13:00`],
    ['America/Los_Angeles', `${TODAY}T23:30-08:00`],
  ]) {
    const { app, page, dataDir } = await launchApp()
    await (
      await traveller(page)
    )(zone, moment)
    await press(page, 'Daily deal', 'Play today’s deal')
    await button(page, 'Ready').waitFor()
    await expect(hand(page)).toHaveCount(3)
    deals.push({ record: savedTable(dataDir, 'daily').record, hand: await handNames(page) })
    await app.close()
  }
  expect(deals[1]).toEqual(deals[0])
})

test('a daily deal that ends after a flight keeps the streak, can be shared, and is not dealt again', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { botSpeed: 'instant' })
  stageProgress(dataDir, { daily: daysBefore([2, 1]) })
  await stageEnding(dataDir, noonOn(TODAY))
  const { app, page } = await launchApp(dataDir)
  const travel = await traveller(page)
  await travel('Pacific/Auckland', '2027-01-14T09:00+13:00')
  await press(page, 'Daily deal')
  await expect(page.getByText('Finish this game first.')).toBeVisible()
  await expect(page.getByText('Streak: 2 days.')).toBeVisible()
  await press(page, 'Resume')
  await playToEnd(page)
  await press(page, 'Copy result')
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(
      /^Tens & Twos daily deal, 12 Jan 2027\. I came \d\w\w of 2 in \d+ moves\. With the same cards, Expert came .*\. Streak: 3 days\.$/,
    )

  await press(page, 'Watch Expert')
  await page.getByRole('slider').waitFor()
  await press(page, 'Close the replay')
  await results(page).waitFor()
  await press(page, 'Leave', 'Daily deal')
  await expect(button(page, 'Play today’s deal')).toBeVisible()
  await travel('Pacific/Honolulu', '2027-01-12T20:00-10:00')
  await expect(page.getByText('There is a new deal tomorrow.')).toBeVisible()
  await expect(page.getByText('Streak: 3 days.')).toBeVisible()
  await expect(button(page, 'Play today’s deal')).toBeHidden()

  await press(page, 'Close', 'History')
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('button')).toHaveText([/Daily deal/])
})

test('a daily deal that was given up is not shown as one that was not played', async ({ launchApp }) => {
  const { page } = await launchApp()
  await press(page, 'Daily deal', 'Play today’s deal', 'Leave', 'Daily deal', 'Give up')
  await button(page.getByRole('dialog', { name: 'Give up this deal?' }), 'Give up').click()
  await expect(page.getByRole('img', { name: 'You gave up.' })).toHaveCount(1)
  await expect(page.getByText('Not played')).toHaveCount(6)
})

test('a rated game outlives a crash, spares the solo game, and costs rating to give up', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { botSpeed: 'instant' })
  stageTable(dataDir, 'solo', { match: positionWhere('idiot', 3, inTurn) })
  writeFileSync(join(dataDir, 'progress.json'), '{"ladder": [')
  const solo = savedTable(dataDir, 'solo')
  const first = await launchApp(dataDir)
  await expect(first.page.getByText(/set aside as .*progress\.damaged-1\.json/)).toBeVisible()
  await press(first.page, 'Dismiss', 'Ladder', 'Play Otter')
  await takeTurn(first.page)
  await expect(first.page.getByRole('button', { name: /^(Hint|Take back)$/ })).toHaveCount(0)
  const { deck } = savedTable(dataDir, 'ladder').record
  const closed = first.app.waitForEvent('close')
  first.app.process().kill('SIGKILL')
  await closed

  const { page } = await launchApp(dataDir)
  await press(page, 'Ladder', 'Resume', 'Players and table')
  expect(savedTable(dataDir, 'ladder').record.deck).toEqual(deck)
  await press(page, 'Abandon this game', 'Give up')
  await expect(page.getByRole('img', { name: /^Your rating went from 1000 to [5-9]\d\d\./ })).toBeVisible()
  await press(page, 'Play Otter')
  await playToEnd(page)
  const [onwards, again] = [button(page, 'Meet your next rival'), button(page, 'Try again')]
  await expect(onwards.or(again)).toBeVisible()
  await press(page, ...((await again.isVisible()) ? ['Try again'] : ['Meet your next rival', 'Play Hare']))
  await expect(results(page)).toBeHidden()
  await takeTurn(page)
  expect(progressIn(dataDir).ladder.map(({ gaveUp }) => gaveUp)).toEqual([true, undefined])
  expect(savedTable(dataDir, 'solo')).toEqual(solo)
})

test('a win climbs a rung and earns a back, and the home screen then knows of it', async ({
  launchApp,
  newDataDir,
}) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { botSpeed: 'instant' })
  await stageEnding(dataDir, { rung: 'otter' }, { wins: true })
  const { page } = await launchApp(dataDir)
  const backInUse = () => page.locator('#card-art-back').innerHTML()
  await press(page, 'Ladder', 'Resume')
  const usualBack = await backInUse()
  await playToEnd(page)
  await expect(page.getByText('Was I meant to keep those tens?')).toBeVisible()
  await expect(page.getByRole('img', { name: 'You climb past Otter.' })).toBeVisible()
  await expect(page.getByRole('table', { name: 'Standings' })).toHaveCount(0)
  await press(page, 'Use it', 'Meet your next rival')
  await expect.poll(backInUse).not.toBe(usualBack)
  await expect(page.getByText('Thinking only slows me down.')).toBeVisible()
  await expect(page.getByText('2s burn, 10s reset and play again')).toBeVisible()

  await page.reload()
  await expect(button(page, 'Ladder')).toHaveAccessibleDescription('Next rival Hare Rung 2 of 12')
  await expect(button(page, 'Your character and card back')).toHaveAccessibleDescription(
    /^Lynx Rating 1(?!000)\d{3}$/,
  )
  await press(page, 'Your character and card back')
  const backs = page.getByRole('radiogroup', { name: 'Card back' })
  await expect(backs.getByRole('radio', { name: 'Otter' })).toBeChecked()
  await expect(backs.getByRole('radio', { disabled: false })).toHaveCount(2)
  await backs.getByRole('radio', { name: 'The table’s own' }).click()
  await expect.poll(backInUse).toBe(usualBack)
})

test('the last move is taken back by key, and the game is marked', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'solo', {
    match: positionWhere('four-down', 2, (view) => inTurn(view) && view.own.offer.flip),
  })
  const { page } = await launchApp(dataDir)
  await resume(page, 'solo game').click()
  await playToEnd(page)
  await strike(page, 'u')
  await expect(results(page)).toBeHidden()
  await expect(button(page, 'Take back')).toHaveAccessibleDescription(/^One move was taken back/)
  await playToEnd(page)
  await press(page, 'History')
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('button')).toHaveText([
    /With take-backs/,
    /^(?!.*take-backs)/,
  ])
})

test('these screens fit every size, with no accessibility violation', async ({ launchApp, newDataDir }) => {
  const page = await launchForChallenges({ launchApp, newDataDir })
  for (const [scene, goThere] of Object.entries(CHALLENGE_SCENES)) {
    await goThere(page)
    await check(page, scene)
  }
})
