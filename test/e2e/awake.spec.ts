import { inTurn, positionWhere } from '../support/positions'
import { finishFetching } from './support/fetching'
import { expect, test } from './support/fixtures'
import { button, hand, press } from './support/player'

const match = positionWhere('idiot', 2, inTurn)

const setVisibility = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, value)

const videos = (page) =>
  page.locator('video').evaluateAll((all) =>
    all.map(({ paused, readyState, muted, srcObject }) => ({
      isPlaying: !paused && readyState >= 2,
      muted,
      tracks: srcObject.getTracks().map(({ kind }) => kind),
    })),
  )

test('on a LAN address a video with no sound plays during a game, and stops a while after it', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match })
  const page = await openBrowser(serve.lanUrl, { seat: 0, before: (page) => page.clock.install() })
  expect(await page.evaluate(() => 'wakeLock' in navigator)).toBe(false)
  await expect.poll(() => videos(page)).toEqual([{ isPlaying: true, muted: true, tracks: ['video'] }])

  await setVisibility(page, 'hidden')
  await expect(page.locator('video')).toHaveCount(0)
  await page.evaluate(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }))
  await setVisibility(page, 'visible')
  await expect
    .poll(() => videos(page))
    .toEqual([{ isPlaying: true, muted: true, tracks: ['video', 'video'] }])

  await press(page, 'Players and table')
  await page.getByRole('button', { name: /^Abandon/ }).click()
  await button(page, 'Abandon').click()
  await expect(button(page, 'Start game')).toBeVisible()
  await expect(hand(page)).toHaveCount(0)
  await expect(page.locator('video')).toHaveCount(1)
  await page.clock.fastForward(120_000)
  await expect(page.locator('video')).toHaveCount(0)
})

test('where there is a wake lock it is used, and asked for again on coming back', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match })
  const watchLocks = () => {
    window.locks = []
    navigator.wakeLock.request = async (type) => {
      window.locks.push(type)
      return { release: async () => window.locks.push('released') }
    }
  }
  const page = await openBrowser(serve.url, { seat: 0, before: (page) => page.addInitScript(watchLocks) })
  const locks = () => page.evaluate(() => window.locks)
  await expect.poll(locks).toEqual(['screen'])
  await setVisibility(page, 'hidden')
  await setVisibility(page, 'visible')
  await expect.poll(locks).toEqual(['screen', 'released', 'screen'])
  await expect(page.locator('video')).toHaveCount(0)
})

test('the screen is held without another fetch, since the host may be out of reach just then', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match })
  const page = await openBrowser(serve.url, {
    seat: 0,
    before: (page) =>
      page.addInitScript(() => {
        navigator.wakeLock.request = () => new Promise((_, refuse) => (window.refuseLock = refuse))
      }),
  })
  await expect(hand(page)).not.toHaveCount(0)
  await page.waitForFunction(() => 'refuseLock' in window)
  await finishFetching(page)
  await page.route('**/assets/**', (route) => route.abort('connectionrefused'))
  await page.evaluate(() => window.refuseLock())
  await expect.poll(() => videos(page)).toEqual([{ isPlaying: true, muted: true, tracks: ['video'] }])
})
