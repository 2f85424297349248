import { rankOf } from '@core/rules/cards'
import { positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { remoteFor, strikeForeign } from './support/keyboards'
import { nameBox, players } from './support/party'
import { button, group, log, strike, usableCards } from './support/player'
import { savedTable } from './support/stage'

const TELEVISION = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' }
const dialog = (page, name) => page.getByRole('dialog', { name })
const playable = (view, rank) => view.own.offer.play.filter((card) => rankOf(card) === rank).length
const match = positionWhere('idiot', 2, (view) => playable(view, 'J') === 1 && playable(view, '2') === 2)

async function tourOf(page, name) {
  const remote = remoteFor(page)
  await remote.choose(button(page, name))
  await expect(page.getByRole('dialog')).toBeVisible()
  expect(await remote.missed(), name).toEqual([])
  await remote.back('tizen')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(button(page, name)).toBeFocused()
}

test('rank keys and shortcuts work on other layouts', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match, present: [1] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...TELEVISION })
  await expect(usableCards(page)).not.toHaveCount(0)

  await strikeForeign(page, { key: 'é', code: 'Digit2' })
  await expect(group(page, 'How many?')).toBeVisible()
  await page.keyboard.press('Escape')
  await strikeForeign(page, { key: 'μ', code: 'KeyM' })
  await expect(button(page, 'Unmute')).toBeVisible()
  await strikeForeign(page, { key: 'о', code: 'KeyJ' })
  await expect(log(page).locator('p').last()).toContainText(/You played.*J/i)
  await strikeForeign(page, { key: '?', code: 'KeyW', altGr: true })
  await expect(dialog(page, 'Keyboard shortcuts')).toBeVisible()
})

test('a remote control reaches every control of the lobby, changes none in passing, and deals', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'] })
  const saved = () => savedTable(serve.dataDir, 'serve')
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...TELEVISION })
  const remote = remoteFor(page)
  const before = saved()

  await expect(players(page)).toHaveCount(2)
  expect([await remote.missed('Down'), await remote.missed('Up')]).toEqual([[], []])
  await tourOf(page, 'House rules')
  expect([saved().rules, saved().settings, saved().seats]).toEqual([
    before.rules,
    before.settings,
    before.seats,
  ])

  await remote.choose(players(page).getByRole('combobox'))
  await remote.press('Up')
  await remote.ok()
  await expect.poll(() => saved().seats[1].level).toBe('easy')
  const ruleSets = group(page, 'Rule set').getByRole('radio')
  await remote.goTo(ruleSets.first())
  await remote.press('Right')
  await expect(ruleSets.nth(1)).toBeChecked()
  await remote.choose(button(page, 'Start game'))
  await expect(page.locator('[data-spot=deck]')).toBeVisible()
})

test('a remote control reaches every control of a game, and plays', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match, present: [1] })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...TELEVISION })
  const remote = remoteFor(page)
  await expect(usableCards(page)).not.toHaveCount(0)
  expect(await remote.missed()).toEqual([])
  for (const name of ['Players and table', 'Settings']) await tourOf(page, name)
  await remote.goTo(button(page, 'Leave'), 'Up')
  await remote.press('Right')
  await expect(button(page, 'React')).toBeFocused()

  await remote.choose(usableCards(page).and(page.getByLabel(/^2 of/)).first())
  await expect(group(page, 'How many?')).toBeVisible()
  await remote.back('webOS')
  await expect(group(page, 'How many?')).toBeHidden()
  await strike(page, 'Enter')
  await remote.choose(button(page, 'Play 1'), 'Left')
  await expect
    .poll(() => savedTable(serve.dataDir, 'serve').record.moves.at(-1))
    .toMatchObject({ seat: 0, cards: [expect.stringMatching(/^2/)] })
})

test('a remote control watches, reads the rules to their end, stops watching and joins', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match, present: [0] })
  const page = await openBrowser(serve.lanUrl, { ...TELEVISION, viewport: { width: 960, height: 540 } })
  const remote = remoteFor(page)

  await remote.goTo(button(page, 'Join'))
  await remote.press('Right')
  await remote.ok()
  await expect(page.locator('[data-spot=deck]')).toBeVisible()
  expect(await remote.missed()).toEqual([])

  await remote.choose(button(page, 'Rules'))
  const unread = () =>
    page.locator('.dialog-body').evaluate((body) => body.scrollHeight - body.clientHeight - body.scrollTop)
  expect(await unread()).toBeGreaterThan(100)
  await remote.goTo(button(page, 'Close'))
  expect(await unread()).toBeLessThan(2)
  await remote.back('webOS')
  await remote.back('webOS')
  await remote.choose(button(page, 'Stop watching'), 'Right')

  await remote.goTo(nameBox(page))
  // The television's own keyboard, on its screen.
  await page.keyboard.insertText('Sofa')
  await remote.choose(button(page, 'Join'))
  await expect.poll(() => savedTable(serve.dataDir, 'serve').waiting).toMatchObject([{ name: 'Sofa' }])
})
