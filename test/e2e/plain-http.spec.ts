import { replay } from '@core/engine/match'
import { unwrap } from '../support/games'
import { inTurn, positionWhere } from '../support/positions'
import { startServe } from '../support/serve'
import { finishFetching } from './support/fetching'
import { expect, test } from './support/fixtures'
import { forgiveOutage, players } from './support/party'
import { button, hand, playToEnd, takeTurn } from './support/player'
import { finishedGame, stageSettings } from './support/stage'

test('a browser with no WebSocket plays a game, through a restart of the host', async ({
  serveStaged,
  openBrowser,
  undo,
  faults,
}) => {
  const { record } = finishedGame()
  const serve = await serveStaged({ match: unwrap(replay({ ...record, moves: [] })) })
  const page = await openBrowser(serve.lanUrl, {
    seat: 0,
    reducedMotion: 'reduce',
    before: (page) => page.addInitScript(() => delete window.WebSocket),
  })
  // An effect may be on its way when the host goes. It is not worth a warning.
  await page.route('**/MoveEffect-*', (route) => route.abort('connectionrefused'))
  const posted = new Set()
  page.on('request', (request) => request.method() === 'POST' && posted.add(request.url()))
  for (let turn = 0; turn < 3; turn++) await takeTurn(page)

  await finishFetching(page)
  await serve.kill()
  await expect(page.getByRole('alert')).toContainText('this screen may be out of date')
  const again = await startServe({ dataDir: serve.dataDir, args: [] })
  undo(() => again.stop())
  await expect(page.getByRole('alert')).toBeHidden()
  await playToEnd(page)
  expect([...posted].sort()).toEqual([`${serve.lanUrl}/channel`, `${serve.lanUrl}/channel/send`])

  await finishFetching(page)
  await again.stop()
  await expect(page.getByRole('alert')).toContainText('The host has closed the table')
  await page.close()
  faults.splice(0, faults.length, ...faults.filter((fault) => !/REFUSED \S+MoveEffect-/.test(fault)))
  forgiveOutage(faults)
})

test('hidden tabs with no place leave the seated tab a connection to move by', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: positionWhere('idiot', 3, inTurn) })
  const channels = new Set()
  const page = await openBrowser(serve.lanUrl, {
    seat: 0,
    before: (page) =>
      page
        .context()
        .on('request', (request) => request.url().endsWith('/channel') && channels.add(request))
        .on('requestfailed', (request) => channels.delete(request))
        .on('requestfinished', (request) => channels.delete(request))
        .addInitScript(() => delete window.WebSocket),
  })
  await expect(hand(page)).not.toHaveCount(0)
  // Playwright keeps every tab visible.
  const show = (tab, isShown) =>
    tab.evaluate((isShown) => {
      Object.defineProperties(document, {
        hidden: { value: !isShown, configurable: true },
        visibilityState: { value: isShown ? 'visible' : 'hidden', configurable: true },
      })
      document.dispatchEvent(new Event('visibilitychange'))
    }, isShown)

  await show(page, false)
  const tabs = []
  while (tabs.length < 6) {
    const tab = await page.context().newPage()
    tabs.push(tab)
    await tab.goto(serve.lanUrl)
    await button(tab, 'Watch').click()
    await show(tab, false)
    await expect.poll(() => channels.size).toBe(1)
  }
  await expect(page.getByRole('alert')).toBeHidden()
  await show(page, true)
  await takeTurn(page)

  await show(tabs[0], true)
  await expect.poll(() => channels.size).toBe(2)
  await expect(tabs[0].getByRole('alert')).toBeHidden()
  await page.context().close()
})

test('the app, whose page is of another origin, joins over HTTP when its socket hangs', async ({
  serveStaged,
  launchApp,
  newDataDir,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'] })
  const dataDir = newDataDir()
  stageSettings(dataDir, { name: 'Otter' })
  const { page } = await launchApp(dataDir)
  await button(page, 'Join a game').click()
  await page.evaluate(() => {
    window.WebSocket = class {
      addEventListener() {}
      send() {}
      close() {}
    }
  })
  await page.getByRole('textbox').fill(`127.0.0.1:${serve.port}`)
  await button(page, 'Join').click()
  await expect(players(page)).toHaveCount(3)
  await page.close()
})
