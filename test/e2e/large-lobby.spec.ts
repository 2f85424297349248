import { MOST_BOTS } from '@core/party/shared/view'
import { expect, test } from './support/fixtures'
import { crowd } from './support/lobby-scenes'
import { join, players } from './support/party'
import { button, hand } from './support/player'

async function openCrowd({ serveStaged, openBrowser }, { preferences, ...staging }, options = {}) {
  const serve = await serveStaged(staging)
  return { serve, owner: await openBrowser(serve.lanUrl, { preferences, hasTouch: true, ...options }) }
}

const tableList = (page, table) => page.getByRole('list', { name: new RegExp(`^Table ${table} `) })

test('a sixth guest is welcome, moves no code, and can be dealt in at one big table', async ({
  serveStaged,
  openBrowser,
}) => {
  const { serve, owner } = await openCrowd({ serveStaged, openBrowser }, crowd(5))
  const qrCode = owner.getByRole('img', { name: /^QR code/ })
  await expect(button(owner, 'Start game')).toBeInViewport()
  const before = await qrCode.boundingBox()

  const late = await openBrowser(serve.lanUrl)
  await join(late, 'Hare')
  await expect(button(owner, 'Split into tables')).toHaveAccessibleDescription('2 tables of 3')
  expect(await qrCode.boundingBox()).toEqual(before)
  await expect(players(late)).toHaveCount(6)
  await expect(late.getByText(/no room|is full/i)).toHaveCount(0)

  await expect(button(owner, 'One big table')).toHaveAccessibleDescription('two decks')
  await button(owner, 'One big table').tap()
  await expect(hand(late)).toHaveCount(3)
  for (const name of ['Table menu', 'Players and table']) await button(owner, name).tap()
  await expect(players(owner)).toHaveCount(6)
})

test('fourteen take bots and other rules, split, and are listed by table', async ({
  serveStaged,
  openBrowser,
}) => {
  const { serve, owner } = await openCrowd({ serveStaged, openBrowser }, crowd(14, { away: 1 }))
  const split = button(owner, 'Split into tables')
  await expect(split).toHaveAccessibleDescription('3 tables of 4 or 5')
  await expect(button(owner, 'One big table').or(button(owner, 'Order seats'))).toHaveCount(0)

  await expect(owner.getByRole('group', { name: 'Bot speed' })).toBeHidden()
  await button(owner, 'Add bot').tap()
  await expect(split).toHaveAccessibleDescription('3 tables of 5')
  await owner.getByRole('combobox', { name: 'Level of Otter' }).selectOption('Easy')
  await expect(owner.getByRole('group', { name: 'Bot speed' })).toBeVisible()
  await owner.getByRole('radio', { name: 'Idiot' }).tap()
  await expect(split).toHaveAccessibleDescription('4 tables of 3 or 4')
  await button(owner, 'Remove Otter').tap()
  await expect(players(owner)).toHaveCount(14)

  await split.press('Enter')
  for (const name of ['Table menu', 'Players and table']) await button(owner, name).tap()
  for (const [index, size] of [4, 4, 3, 3].entries())
    await expect(tableList(owner, index + 1).getByRole('listitem')).toHaveCount(size)
  await expect(owner.getByRole('button', { name: /^Let a bot play for/ })).toHaveCount(13)

  const late = await openBrowser((await serve.otherDevice()).url + `/#code=${serve.code}`)
  await expect(late.getByText('14 players · game under way')).toBeVisible()
  await expect(button(late, 'I am Noor')).toBeVisible()
  await join(late, 'Hare')
  await expect(owner.getByRole('list', { name: 'Next round' })).toContainText('Hare')
})

test('forty people and ten bots each have their controls, and the deal stays in view', async ({
  serveStaged,
  openBrowser,
}) => {
  const { owner } = await openCrowd(
    { serveStaged, openBrowser },
    crowd(40, { bots: Array(MOST_BOTS).fill('easy') }),
  )
  await expect(owner.getByRole('button', { name: /^Remove / })).toHaveCount(49)
  await expect(button(owner, 'Add bot')).toBeDisabled()
  for (const name of ['Remove Nils', 'Remove']) await button(owner, name).tap()
  await expect(button(owner, 'Split into tables')).toHaveAccessibleDescription('10 tables of 4 or 5')
  await expect(button(owner, 'Split into tables')).toBeInViewport()
})

test('after a split the evening counts rounds, and the lobby deals the next one or the finals', async ({
  serveStaged,
  openBrowser,
}) => {
  function prepare(party) {
    party.split()
    party.finishRound()
    party.owner.ask({ type: 'toLobby' })
  }
  const { owner } = await openCrowd({ serveStaged, openBrowser }, crowd(11, { prepare }))
  await expect(button(owner, 'Next round')).toBeVisible()
  await button(owner, 'Evening: 1 round so far').tap()
  await owner.getByRole('switch', { name: 'Finals' }).tap()
  await owner.getByRole('radio', { name: 'Set rounds' }).tap()
  await owner.getByRole('textbox', { name: 'Rounds' }).fill('1')
  await owner.keyboard.press('Enter')
  for (const name of ['End it', 'Close']) await button(owner, name).tap()

  await owner.reload()
  await expect(button(owner, 'Evening: the finals')).toBeVisible()
  await button(owner, 'Deal the finals').tap()
  await expect(hand(owner)).toHaveCount(3)
})

test('pass and play cannot split, so it offers to make room, and asks before leaving anyone out', async ({
  launchApp,
}) => {
  const { page } = await launchApp()
  await button(page, 'Pass and play').click()
  for (const name of ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo']) {
    await page.getByRole('textbox', { name: 'Player’s name' }).fill(name)
    await page.keyboard.press('Enter')
    await expect(players(page).last()).toContainText(name)
  }
  await expect(button(page, 'Make room: two decks')).toBeInViewport()
  await button(page, 'Start game').click()
  await expect(page.getByRole('dialog')).toContainText('no cards for Flo')
  await button(page, 'Make room and deal').click()
  await expect(button(page, 'Start game')).toBeHidden()
})
