import { test } from '../e2e/support/fixtures'
import { button } from '../e2e/support/player'
import { stageEvenings } from './evenings'

test('opening the regulars with no index of the history, and how long that stalls the app', async ({
  launchApp,
  newDataDir,
}) => {
  const played = newDataDir()

  /** Each opening is in a new process, which has worked nothing out yet. */
  async function open(dataDir) {
    const { app, page } = await launchApp(dataDir)
    await page.waitForTimeout(1500)
    const timing = await button(page, 'Regulars').evaluate(async (regulars) => {
      const frames = [performance.now()]
      let slowestCall = 0
      regulars.click()
      while (!document.querySelector('.score-table')) {
        const calledAt = performance.now()
        void window.desktop
          .preferences()
          .then(() => (slowestCall = Math.max(slowestCall, performance.now() - calledAt)))
        await new Promise(requestAnimationFrame)
        frames.push(performance.now())
      }
      await new Promise(requestAnimationFrame)
      frames.push(performance.now())
      const longestFrame = Math.max(...frames.slice(1).map((time, frame) => time - frames[frame]))
      return { ms: frames.at(-1) - frames[0], stall: Math.max(longestFrame, slowestCall) }
    })
    await app.close()
    return timing
  }

  const times = []
  for (const games of [500, 5000]) {
    const dataDir = newDataDir()
    stageEvenings(dataDir, games, played)
    const { ms, stall } = await open(dataDir)
    times.push(ms)
    console.log(
      `regulars with ${games} games and no index: ${ms.toFixed(0)} ms, longest stall ${stall.toFixed(0)} ms`,
    )
  }
  console.log(
    `regulars with 5,000 games and no index: ${(times[1] / times[0]).toFixed(2)}× that of 500 (aim: 10×)`,
  )
})
