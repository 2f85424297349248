import { expect, test } from './support/fixtures'
import { NAMES } from './support/names'
import { button } from './support/player'

const LOBBY = { names: NAMES.slice(0, 2) }
const message = (page) => page.getByRole('heading', { name: 'Tens & Twos could not start' })

test('with no script at all, the page says what it needs', async ({ serveStaged, openBrowser }) => {
  const page = await openBrowser((await serveStaged(LOBBY)).lanUrl, { javaScriptEnabled: false })
  await expect(message(page)).toBeVisible()
  await expect(page.getByText('Safari 14, Chrome 79, Firefox 78')).toBeVisible()
})

const MISHAPS = {
  'is not there': (route) => route.abort(),
  'cannot be parsed': (route) => route.fulfill({ contentType: 'text/javascript', body: 'let let' }),
}

for (const file of ['start-*.js', 'index-*.js', 'words-en-first-*.js', 'index-*.css']) {
  for (const [mishap, answer] of Object.entries(MISHAPS)) {
    test(`if ${file} ${mishap}, the page says so`, async ({ serveStaged, openBrowser, faults }) => {
      const page = await openBrowser((await serveStaged(LOBBY)).lanUrl, { seat: 0 })
      await expect(button(page, 'Leave')).toBeVisible()
      await page.route(`**/${file}`, answer)
      await page.reload()
      await expect(message(page)).toBeVisible()
      await page.close()
      faults.length = 0
    })
  }
}

test('on a slow link that message is never drawn', async ({ serveStaged, openBrowser }) => {
  const page = await openBrowser((await serveStaged(LOBBY)).lanUrl, { seat: 0 })
  await page.addInitScript(() => {
    window.frameCounts = { waiting: 0, withMessage: 0 }
    requestAnimationFrame(function look() {
      if (!document.querySelector('main')) window.frameCounts.waiting++
      if (document.querySelector('#no-start')?.checkVisibility()) window.frameCounts.withMessage++
      requestAnimationFrame(look)
    })
  })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.setCacheDisabled', { cacheDisabled: true })
  const slow = { offline: false, latency: 400, downloadThroughput: 100_000, uploadThroughput: 100_000 }
  await devtools.send('Network.emulateNetworkConditions', slow)
  await page.reload()
  await expect(button(page, 'Leave')).toBeVisible()
  const { waiting, withMessage } = await page.evaluate(() => window.frameCounts)
  expect(waiting).toBeGreaterThan(0)
  expect(withMessage).toBe(0)
})

test('a current browser fetches nothing for older ones, nor the editor until it is opened', async ({
  serveStaged,
  openBrowser,
  faults,
}) => {
  const page = await openBrowser((await serveStaged(LOBBY)).lanUrl, { seat: 0 })
  await expect(button(page, 'House rules')).toBeVisible()
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  expect(fetched.join()).toMatch('/index-')
  expect(fetched.join()).not.toMatch(/older|Editor|Screen/)
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready
    return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)
  })
  expect(bytes).toBeLessThan(300_000)

  await page.route('**/RuleEditor-*.js', (route) => route.abort())
  await button(page, 'House rules').click()
  await expect(page.getByText('That could not be fetched from the host.')).toBeVisible()
  await button(page, 'Read the rules').click()
  await expect(page.getByRole('dialog')).toHaveCount(1)
  expect([...new Set(faults.splice(0))]).toEqual([expect.stringMatching(/ERR_FAILED.*RuleEditor/)])
})
