// Chromium 87 lacks `translate` and `:is`, which Firefox 78 has.
import { mkdirSync, writeFileSync } from 'node:fs'
import { presetRules } from '@core/rules/presets'
import { expect, PHONE, SIZES } from '../e2e/support/fixtures'
import { NAMES } from '../e2e/support/names'
import { asked } from '../e2e/support/player'
import { dealGame, seededRandom } from '../support/games'
import { noteFaults, test } from './drivers'
import { nextControl, TAKE_SEAT } from './player'
import { openQt } from './qt'

const AT_REST = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(() =>
  document.getAnimations().every((one) => one.playState !== 'running' || one.effect.getTiming().iterations > 99))`

async function shoot(qt, name) {
  mkdirSync('screenshots', { recursive: true })
  for (const size of [SIZES.at(-1), PHONE]) {
    await qt.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: 1, mobile: false })
    await qt.until(AT_REST)
    const { data } = await qt.send('Page.captureScreenshot')
    writeFileSync(`screenshots/chromium-87-${name}.${size.width}.png`, data, 'base64')
  }
}

test('Chromium 87 plays a whole game', async ({ launch, serveApart }) => {
  const match = dealGame(presetRules('tens-and-twos'), 3, seededRandom(1))
  const [qt, serve] = await Promise.all([openQt(launch), serveApart({ match, names: NAMES.slice(0, 3) })])
  await qt.send('Page.enable')
  await qt.send('Page.addScriptToEvaluateOnNewDocument', { source: `${TAKE_SEAT}; (${noteFaults})()` })
  await qt.send('Page.navigate', { url: serve.url })
  await qt.until(`!!document.querySelector('.own-hand [data-key]')`)
  expect(await qt.evaluate('[isSecureContext, navigator.userAgent]')).toEqual([
    false,
    expect.stringMatching('Chrome/87'),
  ])

  const unseen = new Set(['.game-table', '[data-choice]', '.forward'])
  for (let move; (move = await qt.until(`(${asked})()`)) !== 'over';) {
    for (const selector of unseen) {
      if (!(await qt.evaluate(`!!document.querySelector('${selector}')`))) continue
      unseen.delete(selector)
      await shoot(qt, selector.replace(/[^a-z-]/g, ''))
    }
    const box = await qt.evaluate(`(${nextControl})('${move}')?.getBoundingClientRect().toJSON()`)
    if (box) await qt.click({ x: box.x + box.width / 2, y: box.y + box.height / 2 })
  }
  await shoot(qt, 'results')
  expect(await qt.evaluate('faults')).toEqual([])
})
