import { rankingOf } from '@core/party/shared/evening'
import { Client } from '../support/client'
import { expect, test } from './support/fixtures'
import { button, results, standings } from './support/player'
import { afterRounds, seenBy, withOwnTableOver } from './support/results-scenes'

const heading = (page, name) => page.getByRole('heading', { name })
const glance = (page, table) =>
  page.getByRole('list', { name: 'Tables' }).getByRole('button', { name: new RegExp(`^Table ${table}`) })

test('the owner waits for a round, does without the finals, and steps through the finale', async ({
  serveStaged,
  openBrowser,
}) => {
  const party = withOwnTableOver(afterRounds(14, 0, { settings: { goal: { games: 1 }, finals: true } }), 0)
  const { preferences, ...staging } = seenBy(party, 0)
  const page = await openBrowser((await serveStaged(staging)).lanUrl, { preferences, hasTouch: true })
  const loser = await results(page).locator('.name').last().textContent()
  await expect(heading(page, loser === 'Ann' ? 'You lose' : `${loser} loses`)).toBeVisible()
  await expect(page.getByText('2 tables are still playing')).toBeVisible()
  await expect(page.locator('.results .primary')).toHaveCount(0)
  await expect(standings(page).locator('[aria-current] th')).toBeInViewport()
  await expect(button(page, 'Review')).toBeVisible()

  for (const left of [1, 0]) {
    await page
      .getByRole('button', { name: /^Call time on/ })
      .first()
      .tap()
    await page.getByRole('dialog').locator('.primary').tap()
    await expect(page.getByRole('button', { name: /^Call time on/ })).toHaveCount(left)
  }
  await expect(button(page, 'Deal the finals')).toBeVisible()
  const names = await standings(page).locator('bdi').allTextContents()
  await expect(page.getByText('Playing for the title:').locator('..')).toContainText(
    names.slice(0, 4).join(', '),
  )
  await expect(standings(page).locator('[aria-current] th')).toBeInViewport()

  for (const name of ['End without finals', 'End it']) await button(page, name).tap()
  await heading(page, 'The evening is over').tap()
  await expect(page.getByText('Biggest pick-up')).toBeVisible()
  await page.keyboard.press('ArrowRight')
  await expect(page.getByText('Biggest pick-up')).toBeHidden()
  // A second tap must not land on the button that begins a new evening.
  await button(page, 'Skip').dblclick()
  await expect(heading(page, /wins? the evening/)).toBeFocused()
  await page.reload()
  await expect(standings(page).locator('bdi')).toHaveText(names)
  await button(page, 'Head to head').tap()
  await expect(page.getByRole('table', { name: 'Head to head' })).toBeVisible()
})

test('a guest watches the last tables of the finals end, and then hears every step of the finale', async ({
  serveStaged,
  openBrowser,
  undo,
}) => {
  const party = withOwnTableOver(afterRounds(14, 1, { settings: { goal: { games: 1 }, finals: true } }), 5)
  const { preferences, ...staging } = seenBy(party, 5, [0])
  const serve = await serveStaged(staging)
  const owner = await Client.greet(`127.0.0.1:${serve.port}`, party.owner.token)
  undo(() => owner.socket.close())
  const page = await openBrowser(serve.lanUrl, { preferences, reducedMotion: 'reduce' })
  const [first, last] = [1, 2, 3].filter((table) => table !== party.guests[5].view.round.own)

  await button(page, 'Review').click()
  await expect(results(page)).toBeHidden()
  await button(page, 'Close the replay').click()
  await glance(page, first).click()
  await expect(results(page)).toBeHidden()
  await owner.ask({ type: 'callTime', table: first })
  await expect(page.locator('.verdict')).toContainText(`Table ${first}`)
  await expect(button(page, 'Review')).toBeHidden()
  await glance(page, last).click()
  await expect(results(page)).toBeHidden()
  await owner.ask({ type: 'callTime', table: last })
  await expect(button(page, 'Review')).toBeVisible()

  await button(page, 'The evening').click()
  const spoken = page.locator('.finale [aria-live]')
  const { evening } = owner.view
  const [champion, second, third] = rankingOf(evening)
  const loser = evening.standings.find(({ id }) => id === evening.finals.hat)
  await expect(spoken).toContainText('The evening is over')
  // It moves on by itself.
  await expect(spoken).toContainText('Biggest pick-up')
  for (let award = 0; award < evening.awards.length; award++) await button(page, 'Next').click()
  for (const words of [
    `The evening’s loser.*${loser.name}.*Lost the final`,
    `In third place.*${third.name}`,
    `In second place.*${second.name}`,
    `The evening’s winner.*${champion.name}.*Won in the final`,
  ]) {
    await expect(spoken).toContainText(new RegExp(words))
    await button(page, 'Next').click()
  }
  await expect(standings(page).locator('bdi').first()).toHaveText(champion.name)
})
