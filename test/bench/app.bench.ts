import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { presetRules } from '@core/rules/presets'
import { windowOf } from '../e2e/support/debugging'
import { electronPath, expect, SANDBOX_FLAGS, test } from '../e2e/support/fixtures'
import { button, hand, takeTurn } from '../e2e/support/player'
import { inTurn, positionWhere } from '../support/positions'
import { interfaces } from './interfaces'
import { percentile } from './timing'

const median = (values) => percentile(values, 0.5)

test('what a phone downloads before it can play', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match: positionWhere('tens-and-twos', 3, inTurn) })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  await takeTurn(page)
  const sizes = await page.evaluate(async () => {
    await document.fonts.ready
    return performance.getEntries().flatMap((entry) => entry.transferSize ?? [])
  })
  console.log(
    `download: ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} kB in ${sizes.length} requests (aim: under 300 kB)`,
  )
})

test('launch to the home screen, beside an empty window', async ({ newDataDir }) => {
  /** From starting the process to the first paint with content, both by the wall clock. */
  async function launch(entry, dataDir) {
    const env = { ...process.env, TENS_AND_TWOS_DATA_DIR: dataDir, TENS_AND_TWOS_HOST: '127.0.0.1' }
    const startedAt = Date.now()
    const app = spawn(electronPath(), [entry, '--remote-debugging-port=0', ...SANDBOX_FLAGS], {
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    // Attaching early would slow down what is being measured.
    const page = await windowOf(app, (port) => new Promise((later) => setTimeout(later, 2500, port)))
    await button(page, 'Play solo').waitFor()
    const paint = await page.waitForFunction(
      () => performance.getEntriesByName('first-contentful-paint')[0]?.startTime + performance.timeOrigin,
    )
    const paintedAt = await paint.jsonValue()
    await Promise.all([once(app, 'exit'), app.kill()])
    return paintedAt - startedAt
  }

  const dirs = [newDataDir(), newDataDir()]
  const [ours, empty] = [[], []]
  for (let round = 0; round < 10; round++) {
    ours.push(await launch('.', dirs[0]))
    empty.push(await launch('test/bench/empty-window.js', dirs[1]))
  }
  const [a, b] = [median(ours.slice(1)), median(empty.slice(1))]
  console.log(
    `launch: ${a.toFixed(0)} ms, empty window ${b.toFixed(0)} ms, ${(a / b).toFixed(2)}× (aim: 1.25×)`,
  )
})

for (const where of ['app', 'phone'])
  test(`frame times in the ${where} while a 30-card pile is picked up, beside the idle table`, async ({
    launchApp,
    newDataDir,
    openBrowser,
    serveStaged,
  }) => {
    // Many resets and no burns, so that a pile can grow this tall.
    const powers = { 2: 'reset', 3: 'reset', 4: 'reset' }
    const rules = { ...presetRules('tens-and-twos'), decks: 2, handSize: 5, powers, fourOfAKind: 'off' }
    const match = positionWhere(
      rules,
      4,
      (view) => inTurn(view) && view.pile.length === 30 && view.own.offer.play.length === 0,
    )

    const watchFrames = (page, press) =>
      page.evaluate(async (press) => {
        const times = [await new Promise(requestAnimationFrame)]
        if (press) document.querySelector('[data-action=pickUp]').click()
        while (times.at(-1) - times[0] < 1000) times.push(await new Promise(requestAnimationFrame))
        return times.slice(1).map((time, frame) => time - times[frame])
      }, press)

    const frames = { idle: [], 'picking up': [] }
    for (let round = 0; round < 5; round++) {
      const { page, close } = await interfaces({ launchApp, newDataDir, openBrowser, serveStaged })[
        where
      ].table(match)
      await page.waitForTimeout(2000)
      frames.idle.push(...(await watchFrames(page, false)))
      frames['picking up'].push(...(await watchFrames(page, true)))
      expect(await hand(page).count()).toBeGreaterThan(8)
      await close()
    }
    const period = median(frames.idle)
    for (const [name, times] of Object.entries(frames)) {
      const onTime = times.filter((time) => time < 1.5 * period).length / times.length
      const figures = `95th percentile ${percentile(times, 0.95).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)} ms`
      console.log(
        `frames in the ${where}, ${name}: ${(100 * onTime).toFixed(1)}% of ${times.length} on time (aim: 95%), ${figures}`,
      )
    }
  })
