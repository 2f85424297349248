import { presetRules } from '@core/rules/presets'
import { inTurn, positionWhere } from '../support/positions'
import { finishFetching } from './support/fetching'
import { expect, test } from './support/fixtures'
import { alertSaying, codeBox, forgiveOutage, join, nameBox, players, turnOn } from './support/party'
import { button, hand, press } from './support/player'
import { TABLE_ID, tokenOf } from './support/stage'

async function secondTab(page) {
  const tab = await page.context().newPage()
  await tab.goto(page.url())
  return tab
}

test('another device’s claim shows through a dialog, gets no cards, and is undone by the first with one tap', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere('idiot', 3, (view) => view.turn === 1)
  const serve = await serveStaged({ match, names: ['Fox', 'Hare', 'Stoat'], people: [1, 2] })
  const [hare, stoat] = [
    await openBrowser(serve.lanUrl, { seat: 1 }),
    await openBrowser(serve.lanUrl, { seat: 2 }),
  ]
  await button(hare, 'Rules').click()
  const asker = await openBrowser(`${(await serve.otherDevice()).url}/#code=${serve.code}`)
  await nameBox(asker).fill('Mallory')
  await button(asker, 'I am Fox').click()
  await expect(hare.getByRole('alert')).toContainText(
    'Mallory (127.0.0.2) asks for the name and score of Fox',
  )
  await button(hare, 'Give it back').focus()
  await hare.keyboard.press('Enter')
  await expect(asker.getByRole('alert')).toContainText('a bot finishes this game')
  await expect(hand(asker)).toHaveCount(0)
  await expect(hare.getByRole('dialog', { name: 'Rules of Idiot' })).toBeVisible()

  const given = 'Mallory (127.0.0.2) has been given the name and score of Fox'
  await expect(stoat.getByRole('alert')).toContainText(given)
  await stoat.reload()
  await expect(hand(stoat)).not.toHaveCount(0)
  await expect(alertSaying(stoat, given)).toBeHidden()

  const fox = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(fox.getByRole('alert')).toContainText('Mallory (127.0.0.2) asked for it while you were away')
  await expect(fox.getByText('Another device has your seat as Fox')).toBeVisible()
  await button(fox, 'Join').click()
  await expect(hand(fox)).toHaveCount(match.game.seats[0].hand.length)
  await expect(codeBox(asker)).toBeVisible()
})

test('someone alone with bots gets their cards back in a new browser, and a stranger does not', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 2, inTurn), names: ['Fox', 'Otter'] })
  const [phone, other] = [await serve.otherDevice(), await serve.otherDevice()]
  const first = await openBrowser(phone.url, { seat: 0 })
  await expect(hand(first)).not.toHaveCount(0)
  await first.close()
  const stranger = await openBrowser(`${other.url}/#code=${serve.code}`)
  await button(stranger, 'I am Fox').click()
  await expect(stranger.getByRole('status')).toContainText('has to approve')

  const second = await openBrowser(`${phone.url}/#code=${serve.code}`)
  await button(second, 'I am Fox').click()
  await expect(second.getByRole('status')).toContainText('Your turn')
  await expect(alertSaying(stranger, 'That seat was not given back to you.')).toBeVisible()
})

test('two tabs are one person: the second can watch, or bring the seat over', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox'], present: [0] })
  const first = await openBrowser(serve.lanUrl)
  const early = await secondTab(first)
  await nameBox(early).fill('Hare again')
  await join(first, 'Hare')
  await expect(early.getByText('You have a seat here as Hare, in another tab')).toBeVisible()

  const late = await secondTab(first)
  await button(late, 'Watch').click()
  await late.reload()
  await expect(button(late, 'Take a seat')).toBeVisible()
  await expect(button(first, 'Just watch')).toBeVisible()

  await button(early, 'Join').click()
  await button(first, 'Watch').click()
  await expect(players(early)).toHaveText([/Fox/, /Hare\s*You/])
  await early.close()
  await expect(players(first).last()).toContainText('Away')
  await expect(button(await secondTab(first), 'Just watch')).toBeVisible()
})

test('wins outlast watching, a reload and sitting down again', async ({ serveStaged, openBrowser }) => {
  const lastCard = ({ turn, seats }, game) =>
    turn === 1 && game.seats[1].hand.length === 1 && seats[1].faceDown === 0 && game.pile.length === 0
  const serve = await serveStaged({ match: positionWhere('idiot', 2, lastCard), people: [1] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  const page = await openBrowser(serve.lanUrl, { seat: 1, preferences: { name: 'Hare' } })
  await hand(page).click()
  await button(owner, 'Change rules or players').click()
  await button(page, 'Just watch').click()
  await expect(players(owner)).toHaveCount(1)
  await page.reload()
  await button(page, 'Take a seat').click()
  await expect(players(owner).last()).toContainText('1 win')
})

test('a player is told of the timer, an abandoned game, a new owner and a removal, each while it is true', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    match: positionWhere('idiot', 3, (view) => view.turn === 1),
    names: ['Fox', 'Hare', 'Stoat'],
    people: [1, 2],
    settings: { turnSeconds: 5 },
  })
  const [fox, hare] = [
    await openBrowser(serve.lanUrl, { seat: 0 }),
    await openBrowser(serve.lanUrl, { seat: 1 }),
  ]
  await expect(alertSaying(hare, 'Your time ran out, so a bot moved for you.')).toBeVisible()
  await press(fox, 'Players and table', 'Remove Stoat', 'Remove', 'Abandon this game', 'Abandon')
  await expect(hare.getByRole('alert')).toHaveText('The game was abandoned. Nobody wins it.')

  const stoat = await openBrowser(serve.lanUrl, { seat: 2 })
  await expect(stoat.getByRole('alert')).toHaveText('You no longer have a seat: the host has removed you.')
  await join(stoat, 'Stoat')
  await press(stoat, 'Settings')
  await expect(stoat.getByRole('alert')).toBeHidden()

  await press(fox, 'Leave', 'Leave for good')
  await expect(alertSaying(hare, 'You are the host now')).toBeVisible()
  await button(hare, 'Remove Stoat').press('Enter')
  await button(hare, 'Remove').click()
  await expect(alertSaying(stoat, 'the host has removed you')).toBeVisible()
  await expect(stoat.getByRole('dialog')).toBeHidden()
})

test('one too many are dealt in either way, a locked table invites nobody, and a closed one says so', async ({
  serveStaged,
  openBrowser,
  faults,
}) => {
  const serve = await serveStaged({ rules: presetRules('idiot'), names: [...'ABCD'], present: [1, 2, 3] })
  const [owner, late] = [await openBrowser(serve.lanUrl, { seat: 0 }), await openBrowser(serve.lanUrl)]
  const television = await openBrowser(serve.lanUrl, { viewport: { width: 1280, height: 720 } })
  await button(television, 'Watch').click()
  await join(late, 'Hare')
  await expect(television.getByRole('img', { name: /^QR code/ })).toBeVisible()
  await turnOn(owner, 'Lock the table')
  await expect(television.getByText('The table is locked')).toBeVisible()
  await expect(
    television.getByRole('img', { name: /^QR code/ }).or(button(television, 'Take a seat')),
  ).toHaveCount(0)

  for (const choice of ['Split into tables', 'One big table']) {
    await button(owner, choice).click()
    for (const page of [owner, late]) await expect(button(page, 'Ready')).toBeVisible()
    await expect(television.getByRole('img', { name: /^QR code/ })).toBeHidden()
    await press(owner, 'Players and table', 'Abandon this game', 'Abandon')
  }

  await button(owner, 'Start game').waitFor()
  await finishFetching(owner, late, television)
  await serve.stop()
  await expect(alertSaying(late, 'The host has closed the table. It is saved')).toBeVisible()
  await expect(late.getByRole('status')).toHaveText('The table is closed')
  for (const page of [owner, late, television]) await page.close()
  forgiveOutage(faults)
})

test('a damaged entry in a browser’s storage costs no token, and is copied and told of', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 3, inTurn) })
  const seats = [{ table: 7 }, { table: TABLE_ID, token: tokenOf(0) }]
  const page = await openBrowser(serve.lanUrl, { preferences: { seats } })
  await expect(hand(page)).not.toHaveCount(0)
  await expect(page.getByRole('alert')).toContainText('settings in this browser could not be read')
  const copy = await page.evaluate(() => localStorage.getItem('tens-and-twos/preferences.damaged-1'))
  expect(JSON.parse(copy)).toEqual({ seats })
  await page.reload()
  await expect(hand(page)).not.toHaveCount(0)
  await expect(page.getByRole('alert')).toBeHidden()
})
