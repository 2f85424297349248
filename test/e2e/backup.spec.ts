import { readFileSync } from 'node:fs'
import { logPath } from '@main/storage/log-file'
import { Client } from '../support/client'
import { inTurn, positionWhere } from '../support/positions'
import { startServe } from '../support/serve'
import { forgiveMoving, makeBackup, players } from './support/backups'
import { expect, test } from './support/fixtures'
import { button, group, hand, press, takeTurn } from './support/player'
import { check } from './support/screen-checks'
import { OWN_PORT, savedTable, stageSettings, stageTable, TABLE_ID, tokenOf } from './support/stage'

const match = positionWhere('idiot', 3, inTurn)
const STAGING = { match, names: ['Fox', 'Hare', 'Wren'], people: [1, 2] }
const question = (page) => page.getByRole('dialog').or(page.getByRole('alertdialog'))
const cardsOf = (page) =>
  hand(page).evaluateAll((cards) => cards.map((card) => card.querySelector('[data-cards]').dataset.cards))

/** Hare's app, at its seat. */
async function hareAt(address, { launchApp, newDataDir }, stageOwn = () => {}) {
  const dataDir = newDataDir()
  stageOwn(dataDir)
  stageSettings(dataDir, {
    name: 'Hare',
    tips: false,
    seats: [{ table: TABLE_ID, token: tokenOf(1) }],
    wayBack: { table: TABLE_ID, name: 'Friday night', address, at: Date.now() },
  })
  const hare = await launchApp(dataDir)
  await hare.page.getByRole('button', { name: 'Back to your seat' }).click()
  return hare
}

/** Fox hosts in the app, with Hare's app for a guest and Wren on a phone. */
async function party(fixtures, stageOwn) {
  const dataDir = fixtures.newDataDir()
  stageTable(dataDir, 'hosted', { ...STAGING, port: OWN_PORT })
  stageSettings(dataDir, { name: 'Fox', tips: false })
  const fox = await fixtures.launchApp(dataDir)
  await fox.page.getByRole('button', { name: 'Resume hosted' }).click()
  await button(fox.page, 'Players and table').click()
  const address = `127.0.0.1:${savedTable(dataDir, 'hosted').port}`
  const hare = await hareAt(address, fixtures, stageOwn)
  return { fox, hare, wren: await fixtures.openBrowser(`http://${address}`, { seat: 2 }) }
}

test('the lobby suggests a backup when an app is there, and only once', async ({
  serveStaged,
  openBrowser,
  undo,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'], people: [1] })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  await expect(players(owner)).toContainText('Hare')
  await expect(button(owner, 'Ask them')).toBeHidden()
  const app = await Client.greet(`127.0.0.1:${serve.port}`, tokenOf(1), { canHost: true })
  undo(() => app.socket.terminate())

  await button(owner, 'Ask them').click()
  await button(owner, 'Cancel').click()
  await button(owner, 'Make Hare the backup').waitFor()
  await expect(button(owner, 'Ask them')).toBeHidden()
  await owner.reload()
  await button(owner, 'Make Hare the backup').click()
  await button(owner, 'Cancel').click()
  await button(owner, 'Make Hare the backup').waitFor()
  await expect(button(owner, 'Ask them')).toBeHidden()
})

test('when serve is killed its backup takes over, and a television and a phone on plain HTTP follow with all that they had', async ({
  serveStaged,
  openBrowser,
  launchApp,
  newDataDir,
  faults,
}) => {
  const serve = await serveStaged(STAGING)
  const hare = await hareAt(`127.0.0.1:${serve.port}`, { launchApp, newDataDir })
  const asked = []
  const phone = await openBrowser(serve.lanUrl, {
    seat: 0,
    preferences: { theme: 'midnight', tips: false },
    before: (page) =>
      page.on('request', (request) => asked.push(request.url())).addInitScript('delete window.WebSocket'),
  })
  const television = await openBrowser(serve.lanUrl)
  await button(television, 'Watch').click()
  await press(phone, 'Players and table')
  await makeBackup(phone, hare.page, 'Hare')
  await button(phone, 'Close').click()
  await takeTurn(phone)
  const [cards, { record }] = [await cardsOf(phone), savedTable(serve.dataDir, 'serve')]

  await serve.kill()
  await button(hare.page, 'Take over').click()
  await phone.waitForURL(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  await expect.poll(() => cardsOf(phone)).toEqual(cards)
  await expect(phone.locator('html')).toHaveAttribute('data-theme', 'midnight')
  await phone.reload()
  await expect.poll(() => cardsOf(phone)).toEqual(cards)
  expect(savedTable(hare.dataDir, 'hosted').record).toEqual(record)
  expect([...asked, readFileSync(logPath(hare.dataDir), 'utf8')].join()).not.toContain('token-for')

  await television.waitForURL(phone.url())
  await expect(group(television, 'Wren')).toBeVisible()
  await expect(button(television, 'Watch')).toBeHidden()
  await Promise.all([phone.close(), television.close()])
  forgiveMoving(faults)
})

test('a question that is open when the table or its backup goes is not answered in silence', async ({
  launchApp,
  newDataDir,
  openBrowser,
  faults,
}) => {
  const { fox, hare, wren } = await party({ launchApp, newDataDir, openBrowser })
  await wren.close()
  await makeBackup(fox.page, hare.page, 'Hare')
  await button(hare.page, 'Leave').click()
  await question(hare.page).waitFor()
  await button(fox.page, 'Hand over to Hare').click()
  await expect(question(hare.page)).toBeHidden()

  await button(hare.page, 'Players and table').click()
  await makeBackup(hare.page, fox.page, 'Fox')
  for (const name of ['Close', 'Leave']) await button(hare.page, name).click()
  await hare.app.evaluate(({ BrowserWindow, dialog }) => {
    globalThis.asked = []
    dialog.showMessageBox = (_, { buttons }) =>
      new Promise((resolve) => globalThis.asked.push({ buttons, resolve }))
    BrowserWindow.getAllWindows()[0].close()
  })
  await fox.app.close()
  await expect.poll(() => readFileSync(logPath(hare.dataDir), 'utf8')).toContain('backup has gone')

  await button(hare.page, 'Hand over').click()
  await expect(hare.page.getByText('The backup could not take over')).toBeVisible()
  await hare.app.evaluate(() => globalThis.asked[0].resolve({ response: 2 }))
  const offers = () => globalThis.asked.map(({ buttons }) => buttons.includes('Hand over and quit'))
  await expect.poll(() => hare.app.evaluate(offers)).toEqual([true, false])
  forgiveMoving(faults)
})

test('a host who quits hands over, and comes back as a guest', async ({
  launchApp,
  newDataDir,
  openBrowser,
  faults,
}) => {
  const ownTable = (dataDir) => stageTable(dataDir, 'hosted', { names: ['Hare', 'Ibex'], people: [1] })
  const { fox, hare, wren } = await party({ launchApp, newDataDir, openBrowser }, ownTable)
  await button(fox.page, 'Make Hare the backup').click()
  await expect(hare.page.getByRole('region', { name: 'Backup' })).toContainText(
    'your own saved table is set aside',
  )
  await check(hare.page, 'backup-asked')
  await button(hare.page, 'Decline').click()
  await expect(fox.page.getByText('Hare will not be the backup.')).toBeVisible()
  await makeBackup(fox.page, hare.page, 'Hare')
  await expect(wren.getByText('Hare is the backup.')).toBeVisible()

  const closed = fox.app.waitForEvent('close')
  await fox.app.evaluate(({ BrowserWindow, dialog }) => {
    dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Hand over and quit') })
    BrowserWindow.getAllWindows()[0].close()
  })
  await closed
  await expect(
    hare.page.getByText(/Your own saved table has been set aside as .*hosted\.set-aside-1\.json/),
  ).toBeVisible()
  await wren.waitForURL(`http://127.0.0.1:${savedTable(hare.dataDir, 'hosted').port}/`)
  await expect(hand(wren)).not.toHaveCount(0)
  await expect
    .poll(() => savedTable(hare.dataDir, 'hosted').record.moves.length)
    .toBeGreaterThan(match.game.step)

  const { page } = await launchApp(fox.dataDir)
  await page.getByRole('button', { name: 'Back to your seat' }).click()
  await expect(group(page, 'Your hand')).toBeVisible()
  await wren.close()
  forgiveMoving(faults)
})

test('a host who closes the table leaves it to the backup, and is offered it on resuming', async ({
  launchApp,
  newDataDir,
  openBrowser,
  faults,
}) => {
  const { fox, hare, wren } = await party({ launchApp, newDataDir, openBrowser })
  await makeBackup(fox.page, hare.page, 'Hare')
  for (const name of ['Close', 'Leave', 'Cancel', 'Leave', 'Close the table'])
    await button(fox.page, name).click()
  await button(hare.page, 'Take over').waitFor()
  await check(hare.page, 'backup-take-over')
  await button(hare.page, 'Take over').click()
  await button(hare.page, 'Players and table').click()
  await expect(button(hare.page, 'Remove Wren')).toBeVisible()

  await fox.page.getByRole('button', { name: 'Resume hosted' }).click()
  await button(fox.page, 'Join it').waitFor()
  await check(fox.page, 'backup-moved')
  await button(fox.page, 'Join it').click()
  await takeTurn(fox.page)

  // And back again, by the question that leaving asks.
  await makeBackup(hare.page, fox.page, 'Fox')
  for (const name of ['Close', 'Leave', 'Hand over']) await button(hare.page, name).click()
  await expect(hare.page.getByRole('button', { name: 'Back to your seat' })).toBeVisible()
  await expect(hare.page.getByRole('button', { name: 'Resume hosted' })).toBeHidden()
  await wren.waitForURL(`http://127.0.0.1:${savedTable(fox.dataDir, 'hosted').port}/`)
  await press(wren, 'Players and table')
  await expect(players(wren).getByRole('listitem').filter({ hasText: 'Fox' })).toContainText('Host')
  await wren.close()
  forgiveMoving(faults)
})

test('a phone that finds a new table at the old address still follows its own to the backup', async ({
  serveStaged,
  openBrowser,
  launchApp,
  newDataDir,
  undo,
  faults,
}) => {
  const serve = await serveStaged(STAGING)
  const hare = await hareAt(`127.0.0.1:${serve.port}`, { launchApp, newDataDir })
  const phone = await openBrowser(`http://127.0.0.1:${serve.port}`, { seat: 0 })
  await press(phone, 'Players and table')
  await makeBackup(phone, hare.page, 'Hare')
  await button(phone, 'Close').click()
  const cards = await cardsOf(phone)

  // Like a phone that wakes late, it hears nothing from the backup until the old address has answered.
  await phone.evaluate(() => {
    const ask = fetch
    const open = WebSocket
    let hasHeard = false
    window.fetch = (url, options) =>
      !hasHeard && String(url).includes('/term/') ? Promise.reject(new Error('asleep')) : ask(url, options)
    window.WebSocket = class extends open {
      constructor(url) {
        super(url)
        this.addEventListener('message', () => (hasHeard = true))
      }
    }
  })
  await serve.kill()
  await button(hare.page, 'Take over').click()
  await expect(button(hare.page, 'Take over')).toBeHidden()
  const another = await startServe({
    dataDir: newDataDir(),
    args: ['--port', String(serve.port), '--open'],
  })
  undo(() => another.stop())

  await expect(phone).not.toHaveURL(RegExp(`:${serve.port}/`))
  await expect.poll(() => cardsOf(phone)).toEqual(cards)
  await phone.close()
  forgiveMoving(faults)
})

test('a backup that cannot reach the host for a copy says so', async ({
  serveStaged,
  openBrowser,
  launchApp,
  newDataDir,
}) => {
  const serve = await serveStaged(STAGING)
  const hare = await hareAt(`127.0.0.1:${serve.port}`, { launchApp, newDataDir })
  // As a firewall would that lets the window's process out, and not the main one.
  await hare.app.evaluate(() => {
    const { Socket } = process.getBuiltinModule('node:net')
    Socket.prototype.connect = function () {
      return this.destroy(new Error('blocked'))
    }
  })
  const owner = await openBrowser(serve.lanUrl, { seat: 0 })
  await press(owner, 'Players and table')
  await button(owner, 'Make Hare the backup').click()
  await button(hare.page, 'Accept').click()
  const card = hare.page.getByRole('region', { name: 'Backup' })
  await expect(card).toContainText('cannot get a copy of the table')
  await button(card, 'Decline').click()
  await expect(card).toBeHidden()
  await expect(button(owner, 'Make Hare the backup')).toBeVisible()
})
