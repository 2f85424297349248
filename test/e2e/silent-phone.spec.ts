import { inTurn, positionWhere } from '../support/positions'
import { expect, test } from './support/fixtures'
import { press, takeTurn } from './support/player'

test('a silent phone shows its turn at the edge of the screen, and sounds only if it is told to', async ({
  serveStaged,
  openBrowser,
}) => {
  const isPlain = (view) =>
    inTurn(view) && view.own.offer.play.length === 1 && !/[2T]/.test(view.own.offer.play[0])
  const serve = await serveStaged({ match: positionWhere('four-down', 2, isPlain), present: [1] })
  const asSafari = (page) => page.addInitScript(() => (navigator.audioSession = { type: 'auto' }))
  const page = await openBrowser(serve.lanUrl, { seat: 0, hasTouch: true, before: asSafari })
  const sessionType = () => page.evaluate(() => navigator.audioSession.type)

  await expect(page.locator('.turn-signal')).toBeVisible()
  await takeTurn(page)
  await expect(page.locator('.turn-signal')).toBeHidden()

  expect(await sessionType()).toBe('auto')
  await press(page, 'Settings')
  await page.getByRole('switch', { name: 'Sound in silent mode' }).click()
  await expect.poll(sessionType).toBe('playback')
  await page.reload()
  await expect.poll(sessionType).toBe('playback')
})
