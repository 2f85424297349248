import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { keptIdOf } from '@core/library/folder'
import { test } from '../e2e/support/fixtures'
import { button } from '../e2e/support/player'
import { playEvening } from '../support/evenings'
import { GUEST_NAMES } from '../support/parties'
import { percentile } from './timing'

const GAMES_AN_EVENING = 5
const PATTERNS = 20

/** Evenings of five out of twenty people, one every three days. Twenty are played, and the rest are copies of those. */
function stageEvenings(dataDir, count, played) {
  const read = (folder) =>
    readdirSync(join(played, folder)).map((file) =>
      JSON.parse(readFileSync(join(played, folder, file), 'utf8')),
    )
  const write = (folder, id, document) => {
    mkdirSync(join(dataDir, folder), { recursive: true })
    writeFileSync(join(dataDir, folder, `${keptIdOf(id)}.json`), JSON.stringify(document))
  }
  const [evenings, games] = [read('evenings'), read('history/watched')]
  for (let index = 0; index < count; index++) {
    const [pattern, table] = [evenings[index % PATTERNS], `copy${index}`]
    const at = (minutes) => new Date(Date.UTC(2018, 0, 3 * index, 19, minutes)).toISOString()
    write('evenings', `${table}-1`, { ...pattern, table, finishedAt: at(60) })
    for (const [number, game] of games
      .filter(({ kept }) => kept.party.evening === `${pattern.table}-1`)
      .entries()) {
      const kept = {
        ...game.kept,
        finishedAt: at(number),
        party: { ...game.kept.party, evening: `${table}-1` },
      }
      write('history/watched', `${table}-${number + 1}`, { ...game, kept })
    }
  }
}

test('opening the regulars, with 500 and 5,000 games', async ({ launchApp, newDataDir }) => {
  const played = newDataDir()
  for (let seed = 1; seed <= PATTERNS; seed++) {
    const names = [0, 1, 3, 7, 12].map((step) => GUEST_NAMES[(seed + step) % 20])
    playEvening(played, { on: '2026-01-01', names, games: GAMES_AN_EVENING, seed })
  }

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

  const figures = []
  for (const games of [500, 5000]) {
    const dataDir = newDataDir()
    stageEvenings(dataDir, games / GAMES_AN_EVENING, played)
    const unindexed = await open(dataDir)
    const later = [await open(dataDir), await open(dataDir), await open(dataDir)]
    const ms = percentile(
      later.map((timing) => timing.ms),
      0.5,
    )
    const stall = Math.max(...[unindexed, ...later].map((timing) => timing.stall))
    figures.push([ms, unindexed.ms])
    console.log(
      `regulars with ${games} games: ${ms.toFixed(0)} ms, and ${unindexed.ms.toFixed(0)} ms with no index of the history; longest stall ${stall.toFixed(0)} ms`,
    )
  }
  const [usual, first] = figures[1].map((ms, index) => (ms / figures[0][index]).toFixed(2))
  console.log(`regulars with 5,000 games: ${usual}× that of 500, and ${first}× with no index (aim: 10×)`)
})
