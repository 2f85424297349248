import { dateOfDay, dayOf } from '@core/challenges/shared/calendar'
import { RUNGS } from '@core/challenges/shared/rungs'
import { KeptProgress } from '@core/library/progress'
import { diskFolder } from '@main/storage/disk-folder'
import { tableFile } from '@main/storage/saved-table'
import { noonOn, sitDownTo } from '../../support/challenges'
import { inTurn, positionWhere } from '../../support/positions'
import { button, playToEnd, results, takeTurn } from './player'
import { stageSettings, stageTable } from './stage'

export const TODAY = '2027-01-12'
export const resume = (page, kind) => page.getByRole('button', { name: `Resume ${kind}` })

export function stageProgress(dataDir, progress) {
  new KeptProgress(diskFolder(dataDir), () => {}).change((before) => ({ ...before, ...progress }))
}

/** Results for the days before today, the latest last. */
export const daysBefore = (places) =>
  places.map((place, index) => ({
    ...noonOn(dateOfDay(dayOf(TODAY) - places.length + index)),
    ...{ table: `day${index}`, place, players: 3, moves: 24 },
  }))

/** Saves a set game as it stood at the last turn of its player, who played as Normal does. With `wins`, that move wins. */
export async function stageEnding(dataDir, challenge, { wins = false, seed = 1, ...options } = {}) {
  const states = []
  const save = (state) => states.push(state) > 0
  const { ann, playUntil } = sitDownTo(challenge, { ...options, seed, save })
  await playUntil([ann])
  if (wins && ann.view.game.places[0] !== 0)
    return stageEnding(dataDir, challenge, { ...options, wins, seed: seed + 1 })
  const state = states.findLast(({ tables }) => tables[0]?.match.game.turn?.seat === 0)
  tableFile(dataDir, state.kind, () => {}).write({ state, port: null })
}

async function finish(page) {
  await button(page, 'Resume').click()
  await playToEnd(page)
}

/** What a solo player comes back for. Each step goes on from the one before. */
export const CHALLENGE_SCENES = {
  'home-crowded': (page) => resume(page, 'pass and play').waitFor(),
  'daily-waiting': (page) => button(page, 'Daily deal').click(),
  async 'daily-end'(page) {
    await finish(page)
    await page.getByRole('button', { name: 'Watch Expert', disabled: false }).waitFor()
  },
  async 'daily-done'(page) {
    for (const name of ['Leave', 'Daily deal']) await button(page, name).click()
    await page.getByRole('button', { name: 'Watch Expert', disabled: false }).waitFor()
  },
  async 'ladder-waiting'(page) {
    for (const name of ['Close', 'Ladder']) await button(page, name).click()
    await page.getByRole('img', { name: /^Your rating/ }).waitFor()
  },
  async 'ladder-end'(page) {
    await finish(page)
    await page.getByText(/^Your rating/).waitFor()
  },
  async ladder(page) {
    await button(page, 'Meet your next rival').click()
    await page.getByRole('img', { name: /^Your rating/ }).waitFor()
  },
  async profile(page) {
    for (const name of ['Close', 'Your character and card back']) await button(page, name).click()
    await page.getByRole('radiogroup', { name: 'Card back' }).getByRole('radio', { name: 'Stoat' }).click()
  },
  async 'taken-back'(page) {
    await button(page, 'Done').click()
    await resume(page, 'solo game').click()
    await takeTurn(page)
    await button(page, 'Take back').click()
    await page.getByText('One move was taken back').waitFor({ state: 'attached' })
  },
  async 'taken-back-end'(page) {
    await playToEnd(page)
    await results(page).waitFor()
  },
}

export async function launchForChallenges({ launchApp, newDataDir }) {
  const dataDir = newDataDir()
  const ladder = RUNGS.slice(0, 6).flatMap(({ character, level }, index) =>
    [
      [level, null],
      [null, level],
    ]
      .slice(Number(index % 3 !== 2))
      .map((order) => ({ table: `${character}${order}`, rung: character, order })),
  )
  stageProgress(dataDir, { ladder, daily: daysBefore([2, 1, 3, 1]) })
  await stageEnding(dataDir, noonOn(TODAY))
  await stageEnding(dataDir, { rung: 'stoat' }, { progress: { ladder }, id: 'rung', wins: true })
  const match = positionWhere('tens-and-twos', 3, (view) => inTurn(view) && view.own.offer.flip)
  for (const kind of ['solo', 'hosted', 'pass']) stageTable(dataDir, kind, { match })
  const wayBack = { table: 'kitchen', name: 'Kitchen', address: '127.0.0.1:1', at: Date.parse('2100-01-01') }
  stageSettings(dataDir, { botSpeed: 'instant', tips: false, wayBack })
  const { page } = await launchApp(dataDir)
  await button(page, 'Play solo').waitFor()
  // Playwright's clock would fake animation frames too, and `resize` waits for real ones.
  await page.evaluate((noon) => {
    window.Date = new Proxy(Date, {
      construct: (Real, given) => new Real(...(given.length ? given : [noon])),
    })
  }, `${TODAY}T12:00`)
  return page
}
