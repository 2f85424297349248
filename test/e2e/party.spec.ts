import { once } from 'node:events'
import { createServer } from 'node:http'
import { GameHistory } from '@core/library/history'
import { MOST_PEOPLE } from '@core/party/shared/view'
import { diskFolder } from '@main/storage/disk-folder'
import { inTurn, positionWhere } from '../support/positions'
import { startServe } from '../support/serve'
import { finishFetching } from './support/fetching'
import { expect, test } from './support/fixtures'
import { crowd } from './support/lobby-scenes'
import { forgiveOutage, join, nameBox, players, turnOn } from './support/party'
import {
  button,
  byPointer,
  hand,
  log,
  playToEnd,
  press,
  results,
  takeTurn,
  usableCards,
} from './support/player'
import { OWN_PORT, savedTable, stageSettings, stageTable } from './support/stage'

const handNames = (page) => hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel))

test('a whole game by touch on a phone, where the page is no secure context', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: positionWhere('tens-and-twos', 3, () => true) })
  const page = await openBrowser(serve.lanUrl, { seat: 0, hasTouch: true, isMobile: true })
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  expect(await playToEnd(page, byPointer('tap'))).toBeGreaterThan(5)
})

test('an app hosts, and an app, a phone, a bot and a television share its table', async ({
  launchApp,
  openBrowser,
  faults,
}) => {
  const host = await launchApp()
  await button(host.page, 'Host a game').click()
  await nameBox(host.page).fill('Fox')
  await host.page.keyboard.press('Enter')
  const address = await host.page.getByText(/^127\.0\.0\.1:\d+$/).textContent()
  await expect(host.page.getByRole('img', { name: `QR code for http://${address}/#code=` })).toBeVisible()

  const guest = await launchApp()
  // Motion is slow to draw without a GPU, so only the phone has it.
  for (const { page } of [host, guest]) await page.emulateMedia({ reducedMotion: 'reduce' })
  await button(guest.page, 'Join a game').click()
  await nameBox(guest.page).fill('Fox')
  await guest.page.keyboard.press('Enter')
  await guest.page.getByRole('textbox', { name: 'Address' }).fill(`  HTTP://${address}/ `)
  await button(guest.page, 'Join').click()

  const phone = await openBrowser(`http://${address}`)
  await join(phone, '<img src=x onerror=alert(1)>')
  const television = await openBrowser(`http://${address}`, {
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
  })
  await button(television, 'Watch').click()
  await button(host.page, 'Add bot').click()
  await host.page.getByRole('radio', { name: 'Instant' }).click()
  await expect(players(phone)).toHaveCount(4)
  await expect(players(phone).filter({ hasText: '(2) Fox' })).toHaveCount(1)
  await expect(players(guest.page).filter({ hasText: '<img src=x onerror=alert(1)>' })).toHaveCount(1)
  await expect(button(phone, 'Start game')).toBeHidden()

  await button(host.page, 'Start game').click()
  await expect(television.getByRole('img', { name: /^QR code/ })).toBeVisible()
  await expect(television.locator('[data-spot=deck]')).toBeVisible()
  const { record } = savedTable(host.dataDir, 'hosted')
  const faceDown = record.players.flatMap((_, seat) => record.deck.slice(seat * 9, seat * 9 + 3))
  const onTelevision = await television
    .locator('[data-cards]')
    .evaluateAll((all) => all.flatMap((card) => card.dataset.cards || []))
  expect(onTelevision.length).toBeGreaterThanOrEqual(12)
  expect(onTelevision.filter((card) => faceDown.includes(card))).toEqual([])
  await expect(hand(television)).toHaveCount(0)

  await Promise.all([host.page, guest.page, phone].map((page) => playToEnd(page)))
  const places = await results(host.page).textContent()
  for (const page of [guest.page, phone, television]) await expect(results(page)).toHaveText(places)
  for (const { dataDir } of [host, guest])
    await expect.poll(() => new GameHistory(diskFolder(dataDir)).list().games).toHaveLength(1)
  await button(host.page, 'Rematch').click()
  await expect(results(phone)).toBeHidden()

  await button(host.page, 'Leave').click()
  await finishFetching(phone, television)
  await button(host.page, 'Close the table').click()
  await expect(phone.getByRole('alert')).toContainText('The host has closed the table')
  await host.page.getByRole('button', { name: 'Resume hosted game' }).click()
  for (const page of [guest.page, phone, television]) await expect(page.getByRole('alert')).toBeHidden()
  await expect(hand(phone)).not.toHaveCount(0)
  for (const page of [phone, television]) await page.close()
  await guest.app.close()
  forgiveOutage(faults)
})

test('the host can just watch, and still runs the table', async ({ launchApp, newDataDir }) => {
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Fox', botSpeed: 'instant' })
  const { page } = await launchApp(dataDir)
  for (const name of ['Host a game', 'Just watch', 'Add bot', 'Add bot', 'Start game'])
    await button(page, name).click()
  await expect(results(page).getByRole('listitem')).toHaveCount(2)
  await expect(button(page, 'Rematch')).toBeVisible()
})

test('a latecomer watches, and is dealt in at the rematch in a bot’s place', async ({
  serveStaged,
  openBrowser,
}) => {
  const lastCard = (view) =>
    inTurn(view) &&
    view.own.offer.play.length === 1 &&
    view.own.hand.length === 1 &&
    view.seats[0].faceDown === 0
  const serve = await serveStaged({ match: positionWhere('idiot', 4, lastCard) })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  const late = await openBrowser(serve.lanUrl)
  await join(late, 'Hare')
  await expect(late.getByText('will be dealt into the next')).toBeVisible()
  await expect(hand(late)).toHaveCount(0)
  await usableCards(owner).click()
  await button(owner, 'Rematch').click()
  await expect(button(late, 'Ready')).toBeVisible()
  expect(savedTable(serve.dataDir, 'serve').record.players).toEqual(['Seat 0', 'Seat 1', 'Seat 2', 'Hare'])
})

test('a full table, a locked table and a bad name each say so', async ({ serveStaged, openBrowser }) => {
  const { preferences, ...staging } = crowd(MOST_PEOPLE)
  const serve = await serveStaged(staging)
  const owner = await openBrowser(serve.lanUrl, { preferences })
  const page = await openBrowser(serve.lanUrl)
  for (const [name, fault] of [
    ['  ', 'Type a name first'],
    ['x'.repeat(41), 'at most 40 characters'],
    ['Hare', 'The table is full'],
  ]) {
    await join(page, name)
    await expect(page.getByRole('alert')).toContainText(fault)
  }
  await turnOn(owner, 'Lock the table')
  await join(page, 'Hare')
  await expect(page.getByRole('alert')).toContainText('locked the table')
  await expect(players(owner)).toHaveCount(MOST_PEOPLE)
})

test('a seat comes back after a reload and after the host is killed', async ({
  serveStaged,
  openBrowser,
  undo,
  faults,
}) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 2, inTurn) })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(hand(page)).not.toHaveCount(0)
  const cards = await handNames(page)
  await page.reload()
  await expect.poll(() => handNames(page)).toEqual(cards)

  await finishFetching(page)
  await serve.kill()
  await expect(page.getByRole('alert')).toContainText('this screen may be out of date')
  const again = await startServe({ dataDir: serve.dataDir, args: [] })
  undo(() => again.stop())
  await expect(page.getByRole('alert')).toBeHidden()
  expect(await handNames(page)).toEqual(cards)
  await takeTurn(page)
  await page.close()
  forgiveOutage(faults)
})

test('a socket that has died silently is noticed on waking, and the lost move is made once', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere('four-down', 2, (view) => view.own.offer.pickUp)
  const serve = await serveStaged({ match, present: [1] })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  const sockets = []
  await page.routeWebSocket('**/ws', (socket) => {
    const line = { isDead: false }
    sockets.push(line)
    const server = socket.connectToServer()
    socket.onMessage((message) => line.isDead || server.send(message))
    server.onMessage((message) => line.isDead || socket.send(message))
  })
  await page.clock.install()
  await page.reload()
  await expect(button(page, 'Pick up')).toBeEnabled()
  sockets[0].isDead = true
  await button(page, 'Pick up').click()

  await page.clock.setSystemTime(Date.now() + 600_000)
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(log(page).locator('p').last()).toContainText('You picked up')
  expect(savedTable(serve.dataDir, 'serve').record.moves).toHaveLength(match.record.moves.length + 1)
})

test('the newest window takes a seat, and the old one stops trying', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 2, inTurn) })
  const old = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(hand(old)).not.toHaveCount(0)
  const newer = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(old.getByRole('status')).toHaveText('Your seat is now open in another window.')
  await takeTurn(newer)
  await button(old, 'Play here instead').click()
  await expect(hand(old)).not.toHaveCount(0)
  await expect(button(newer, 'Play here instead')).toBeVisible()
})

test('a new browser asks for its seat, and the owner decides', async ({ serveStaged, openBrowser }) => {
  const match = positionWhere('idiot', 2, inTurn)
  const serve = await serveStaged({ match, names: ['Fox', 'Hare'], people: [1] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  const { url } = await serve.otherDevice()
  const first = await openBrowser(url, { seat: 1 })
  await expect(hand(first)).not.toHaveCount(0)
  await first.close()
  const page = await openBrowser(`${url}/#code=${serve.code}`)
  await button(page, 'I am Hare').click()
  await expect(owner.getByRole('alert')).toContainText('They would see its cards')
  await button(owner, 'Refuse').click()
  await expect(page.getByRole('alert')).toHaveText('That seat was not given back to you.')
  await join(page, 'hare')
  await button(page, 'Ask for it back').click()
  await button(owner, 'Give it back').click()
  await expect(hand(page)).toHaveCount(match.game.seats[1].hand.length)
  await page.reload()
  await expect(hand(page)).toHaveCount(match.game.seats[1].hand.length)
})

test('the owner hands a seat to a bot, removes a player and abandons the game', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    match: positionWhere('idiot', 3, (view) => view.turn === 1),
    names: ['Fox', 'Hare', 'Otter'],
    people: [1],
  })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  const guest = await openBrowser(serve.lanUrl, { seat: 1 })
  await expect(guest.getByRole('status')).toHaveText(/^Your turn/)
  await press(owner, 'Players and table')
  await button(owner, 'Let a bot play for Hare').click()
  await expect(log(guest)).toContainText('You played')
  await button(guest, 'I’m back').click()
  await expect(guest.getByRole('alert')).toBeHidden()

  await button(owner, 'Remove Hare').click()
  await button(owner, 'Remove').click()
  await expect(guest.getByRole('alert')).toContainText('You no longer have a seat')
  await expect(nameBox(guest)).toBeVisible()
  await button(owner, 'Abandon this game').click()
  await button(owner, 'Abandon').click()
  await expect(players(owner)).toHaveCount(2)
})

test('leaving on purpose is final', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 2, inTurn), people: [1], present: [0] })
  const page = await openBrowser(serve.lanUrl, { seat: 1 })
  await press(page, 'Leave')
  await button(page, 'Leave for good').click()
  await expect(nameBox(page)).toBeVisible()
  await page.reload()
  await join(page, 'Seat 1')
  await expect(page.getByText('will be dealt into the next')).toBeVisible()
})

test('an address where nothing answers, and a table of another version, each say what to try', async ({
  launchApp,
  newDataDir,
  undo,
}) => {
  const other = createServer((_, response) => response.end('{"app":"tens-and-twos","protocol":99}'))
  await once(other.listen(0, '127.0.0.1'), 'listening')
  undo(() => other.close())
  const address = `127.0.0.1:${other.address().port}`
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Fox' })
  const { app, page } = await launchApp(dataDir)
  await app.evaluate(({ shell }) => void (shell.openExternal = async (url) => void (globalThis.opened = url)))
  await button(page, 'Join a game').click()
  await page.getByRole('textbox', { name: 'Address' }).fill(address)
  await button(page, 'Join').click()
  await expect(
    page.getByText(`another version of Tens & Twos. You can play at it in a browser: http://${address}`),
  ).toBeVisible()
  await button(page, 'Open in a browser').click()
  await expect.poll(() => app.evaluate(() => globalThis.opened)).toBe(`http://${address}/`)

  await once(other.close(), 'close')
  await button(page, 'Join').click()
  await expect(page.getByRole('alert')).toContainText(`No table is open at ${address}`)
})

test('a hosted game resumes after a crash, and closing the window asks first', async ({
  launchApp,
  newDataDir,
  openBrowser,
  faults,
}) => {
  const dataDir = newDataDir()
  stageTable(dataDir, 'hosted', {
    match: positionWhere('idiot', 2, (view) => view.turn === 1),
    people: [1],
    port: OWN_PORT,
  })
  const resumeHosted = async () => {
    const launched = await launchApp(dataDir)
    await launched.page.getByRole('button', { name: 'Resume hosted game' }).click()
    await expect(log(launched.page)).toBeAttached()
    return launched
  }
  const crashed = await resumeHosted()
  const phone = await openBrowser(`http://127.0.0.1:${savedTable(dataDir, 'hosted').port}`, { seat: 1 })
  await expect(hand(phone)).not.toHaveCount(0)
  await finishFetching(phone)
  crashed.app.process().kill('SIGKILL')
  await expect(phone.getByRole('alert')).toContainText('Connection lost')

  const { app } = await resumeHosted()
  await takeTurn(phone)
  const closeAnswering = (response) =>
    app.evaluate(({ BrowserWindow, dialog }, response) => {
      return new Promise((asked) => {
        dialog.showMessageBox = async (_, { message }) => {
          asked(message)
          await new Promise((later) => setTimeout(later, 100))
          return { response }
        }
        BrowserWindow.getAllWindows()[0].close()
      })
    }, response)
  expect(await closeAnswering(1)).toBe('Close the table?')
  await phone.reload()
  await expect(hand(phone)).not.toHaveCount(0)
  await finishFetching(phone)
  await Promise.all([app.waitForEvent('close'), closeAnswering(0)])
  await expect(phone.getByRole('alert')).toContainText('The host has closed the table')
  await phone.close()
  forgiveOutage(faults)
})
