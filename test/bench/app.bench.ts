import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { presetRules } from '@core/rules/presets'
import { windowOf } from '../e2e/support/debugging'
import { electronPath, expect, SANDBOX_FLAGS, test } from '../e2e/support/fixtures'
import { button, hand, takeTurn } from '../e2e/support/player'
import { stageHistory, stageSettings, stageTable } from '../e2e/support/stage'
import { inTurn, positionWhere } from '../support/positions'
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
    `launch: ${a.toFixed(0)} ms, empty window ${b.toFixed(0)} ms, ${(a / b).toFixed(2)}× (aim: 1.5×)`,
  )
})

test('frame times while a 30-card pile is picked up, beside the idle table', async ({
  launchApp,
  newDataDir,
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
    const dataDir = newDataDir()
    stageSettings(dataDir, { tips: false })
    stageTable(dataDir, 'solo', { match, settings: { botSpeed: 'relaxed' } })
    const { app, page } = await launchApp(dataDir)
    await page.getByRole('button', { name: 'Resume solo game' }).click()
    await page.waitForTimeout(2000)
    frames.idle.push(...(await watchFrames(page, false)))
    frames['picking up'].push(...(await watchFrames(page, true)))
    expect(await hand(page).count()).toBeGreaterThan(8)
    await app.close()
  }
  const period = median(frames.idle)
  for (const [name, times] of Object.entries(frames)) {
    const onTime = times.filter((time) => time < 1.5 * period).length / times.length
    const figures = `95th percentile ${percentile(times, 0.95).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)} ms`
    console.log(
      `frames, ${name}: ${(100 * onTime).toFixed(1)}% of ${times.length} on time (aim: 95%), ${figures}`,
    )
  }
})

test('opening the history, with 100 and 1,000 games', async ({ launchApp, newDataDir }) => {
  const medians = []
  for (const games of [100, 1000]) {
    const dataDir = newDataDir()
    stageHistory(dataDir, games)
    const { app, page } = await launchApp(dataDir)
    const times = []
    for (let round = 0; round < 10; round++) {
      const time = await button(page, 'History').evaluate(async (history) => {
        const clickedAt = performance.now()
        history.click()
        while (!document.querySelector('.kept')) await new Promise(requestAnimationFrame)
        await new Promise(requestAnimationFrame)
        return performance.now() - clickedAt
      })
      times.push(time)
      await button(page, 'Back').click()
    }
    medians.push(median(times.slice(1)))
    console.log(
      `history of ${games} games: ${medians.at(-1).toFixed(0)} ms, and ${times[0].toFixed(0)} ms the first time`,
    )
    await app.close()
  }
  console.log(`history of 1,000 games: ${(medians[1] / medians[0]).toFixed(2)}× that of 100`)
})
