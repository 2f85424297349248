import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { replay } from '@core/engine/match'
import { PUZZLES } from '@core/puzzles/collection'
import { test as base, expect } from '../e2e/support/fixtures'
import { button, press, select, usableCards } from '../e2e/support/player'
import { tileOf } from '../e2e/support/puzzle-scenes'
import { stageHistory } from '../e2e/support/stage'
import { WEB_FIXTURES } from '../e2e/support/web'
import { unwrap } from '../support/games'
import { partyOf } from '../support/parties'
import { fortyCardHand, inTurn, positionWhere, TWO_DECK_PARTY } from '../support/positions'
import { runCli, startServe } from '../support/serve'
import { stageEvenings } from './evenings'
import { interfaces, loadTime, REST_MS, timeTo } from './interfaces'
import { percentile } from './timing'

const test = base.extend(WEB_FIXTURES).extend({
  open: ({ launchApp, openBrowser, serveStaged, newDataDir, site }, use) =>
    use(interfaces({ launchApp, openBrowser, serveStaged, newDataDir, site })),
})

const ROUNDS = Number(process.env.ROUNDS ?? 3)
const isEndedByBot = ({ phase, places }) => phase === 'over' && places.at(-2) !== 0
const mayChoose = (view) => inTurn(view) && new Set(view.own.offer.play.map(([rank]) => rank)).size > 1
const cardsIn = ({ player, rival }) => player.hand.length + rival.hand.length

const INPUTS = {
  small: {
    position: positionWhere('tens-and-twos', 2, mayChoose),
    finished: positionWhere('tens-and-twos', 2, isEndedByBot),
    puzzle: PUZZLES[0],
    people: 1,
    history: 10,
    regulars: 50,
  },
  large: {
    position: fortyCardHand(6),
    finished: positionWhere(TWO_DECK_PARTY, 10, isEndedByBot),
    puzzle: PUZZLES.reduce((most, puzzle) => (cardsIn(puzzle) > cardsIn(most) ? puzzle : most)),
    people: 39,
    history: 1000,
    regulars: 5000,
  },
}

/** Milliseconds, by feature and then by interface and size. */
const times = {}

/** Runs a job on each input, a few times over. It tells `note` how long each feature took. */
async function measure(where, job) {
  for (const [size, input] of Object.entries(INPUTS)) {
    const note = (feature, ms) => ((times[feature] ??= {})[`${where}, ${size}`] ??= []).push(ms)
    for (let round = 0; round < ROUNDS; round++) await job(input, note)
  }
}

test.afterAll(() => {
  const medians = (row) =>
    Object.entries(row).map(([where, all]) => [where, Math.round(percentile(all, 0.5))])
  console.table(
    Object.fromEntries(Object.entries(times).map(([name, row]) => [name, Object.fromEntries(medians(row))])),
  )
})

const HAND = '.own-hand [data-key]'

for (const where of ['app', 'phone', 'web']) {
  test(`features at the table: ${where}`, ({ open }) =>
    measure(where, async ({ position }, note) => {
      const { page, close } = await open[where].table(position)
      if (where === 'phone') await press(page, 'Table menu')
      note('hint', await timeTo(button(page, 'Hint'), '.hinted, [role=note]'))

      await page
        .locator('[role=log] p')
        .evaluateAll((lines) => lines.forEach((line) => (line.dataset.old = '')))
      const played = '[role=log] p:not([data-old])'
      const all = page.getByRole('button', { name: /^Play (both|all)/ })
      const first = await timeTo(usableCards(page).first(), `${played}, [aria-label="How many?"]`)
      note('move', (await all.isVisible()) ? await timeTo(all, played) : first)

      await press(page, 'Settings')
      note('language', await timeTo(select(page, 'Language'), 'html[dir=rtl]', 'he'))
      await close()
    }))

  test(`features after a game: ${where}`, ({ open }) =>
    measure(where, async ({ finished }, note) => {
      // A solo game that is over cannot be resumed, so a bot makes the last move.
      const ending = unwrap(replay({ ...finished.record, moves: finished.record.moves.slice(0, -1) }))
      const { page, close } = await open[where].table(ending)
      note('review', await timeTo(button(page, 'Review'), '.review figure:not(:has([role=progressbar]))'))
      await button(page, 'Close the replay').click()
      note('deal', await timeTo(page.locator('.results .primary'), `body:not(:has(.results)) ${HAND}`))
      await close()
    }))
}

for (const where of ['app', 'web']) {
  test(`features of the home screen: ${where}`, ({ open, newDataDir }) => {
    const played = newDataDir()
    return measure(where, async ({ history, regulars, puzzle }, note) => {
      const { page, close } = await open[where].home((dir) => stageHistory(dir, history))
      if (where === 'web') {
        note('launch', await loadTime(page))
        // The browser needs an index of the history of its own, as it would have after any earlier visit.
        await timeTo(button(page, 'History'), '.kept')
        await page.waitForTimeout(REST_MS)
        await page.reload()
      }
      note('history', await timeTo(button(page, 'History'), '.kept'))
      await press(page, 'Back', 'Puzzles')
      note('puzzle', await timeTo(tileOf(page, puzzle), HAND))
      await close()
      if (where === 'web') return

      const book = await open.app.home((dir) => stageBook(dir, regulars, played))
      note('regulars', await timeTo(button(book.page, 'Regulars'), '.score-table'))
      await book.close()
    })
  })
}

/** With the index that any earlier reading of the history leaves. */
function stageBook(dir, games, played) {
  stageEvenings(dir, games, played)
  expect(runCli('regulars', '--data-dir', dir).status).toBe(0)
}

const SEATED = '.player-list li'

test('features of the lobby: phone', ({ open, newDataDir }) => {
  const played = newDataDir()
  return measure('phone', async ({ people, regulars }, note) => {
    const fill = (dir) => stageBook(dir, regulars, played)
    const { page, close } = await open.phone.lobby({ party: partyOf(people), fill })
    note('launch', await loadTime(page))
    note('join', await timeTo(button(page, 'Join'), SEATED))
    note('regulars', await timeTo(button(page, 'Regulars'), '.score-table'))
    await close()
  })
})

test('features of the lobby: app', ({ open, serveStaged }) =>
  measure('app', async ({ people }, note) => {
    const serve = await serveStaged({ party: partyOf(people) })
    const { page, close } = await open.app.home(() => {})
    await press(page, 'Join a game')
    await page.getByRole('textbox', { name: 'Address' }).fill(`127.0.0.1:${serve.port}`)
    note('join', await timeTo(button(page, 'Join'), SEATED))
    await close()
    await serve.stop()
  }))

test('features of the command line', async ({ newDataDir }) => {
  const played = newDataDir()
  const timed = async (run) => {
    const start = performance.now()
    return { result: await run(), ms: performance.now() - start }
  }
  const command = async (...args) => {
    const { result, ms } = await timed(() => runCli(...args))
    expect(result.status).toBe(0)
    return ms
  }
  await measure('command line', async ({ position, finished, regulars }, note) => {
    const dataDir = newDataDir()
    const fileOf = (name, document) => {
      writeFileSync(join(dataDir, name), JSON.stringify(document))
      return join(dataDir, name)
    }
    stageBook(dataDir, regulars, played)
    const serve = await timed(() => startServe({ dataDir }))
    await serve.result.stop()
    note('launch', serve.ms)
    note('hint', await command('hint', fileOf('position.json', position.record)))
    note('replay', await command('replay', fileOf('finished.json', finished.record)))
    note('regulars', await command('regulars', '--data-dir', dataDir))
    note('empty Node', (await timed(() => spawnSync(process.execPath, ['-e', '']))).ms)
  })
})
