import { positionWhere } from '../support/positions'
import { age } from './support/aging'
import { expect, test } from './support/fixtures'
import { button, results, takeTurn } from './support/player'
import { reviewToEnd, slips, squanderedGame } from './support/review-scenes'

test.describe.configure({ mode: 'parallel' })

const WORKER = '**/bots.worker-*.js'
const QUICK = { botSpeed: 'instant', reduceMotion: true, tips: false }
/** Finds fault with every pick-up, and the more the later it comes. */
const FAULTS_PICK_UPS = `onmessage = ({ data: { input: { made, sight } } }) =>
  postMessage({ winChance: 0.5, best: made, cost: made.type === 'pickUp' ? sight.view.step / 200 : 0, noise: 0 })`
const fetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  )

test('a phone reviews its game from the result, and plays on from a costly move', async ({
  serveStaged,
  openBrowser,
}) => {
  const { lanUrl } = await serveStaged({ match: squanderedGame() })
  const page = await openBrowser(lanUrl, { seat: 0, preferences: QUICK, hasTouch: true })
  await expect(button(page, 'Review')).toBeVisible()
  expect(await fetched(page)).not.toMatch(/past-game|ReplayScreen|worker/)

  await reviewToEnd(page)
  await expect(slips(page).first()).toHaveText(/way to go out.*\..*Better: .*−\d+%/)
  const [cost] = /−\d+%/.exec(await slips(page).first().textContent())
  await slips(page).first().tap()
  await expect(page.getByRole('note')).toContainText(cost)
  const step = await page.getByRole('slider').inputValue()

  await button(page, 'Play from here').tap()
  await expect(page.getByRole('status').first()).toContainText('Your turn')
  while (await takeTurn(page));
  await expect(page.getByRole('heading', { name: /^This time you (won|came 2nd)/ })).toBeVisible()
  await expect(page.getByText('In the game you came 2nd.')).toBeVisible()
  await button(page, 'Try again').tap()
  await expect(page.getByRole('note')).toContainText(cost)

  await button(page, 'Back to the replay').tap()
  await expect(page.getByRole('slider')).toHaveValue(step)
  await page.goBack()
  await expect(slips(page).first()).toContainText(cost)
  await button(page, 'Close the replay').tap()
  await expect(results(page)).toBeVisible()
})

test('a page’s policy lets Master run on WebAssembly, and it reviews the same without', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ match: squanderedGame() })
  async function review(firstLine) {
    const page = await openBrowser(serve.url, { seat: 0, preferences: QUICK })
    const told = []
    page.on('console', (message) => told.push(message.text()))
    await page.route(WORKER, async (route) => {
      const response = await route.fetch()
      await route.fulfill({ response, body: `${firstLine};${await response.text()}` })
    })
    await reviewToEnd(page)
    const found = await slips(page).allTextContents()
    await page.close()
    return { found, told }
  }

  const fast = await review(`WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module) { super(module); console.info('instantiated') } }`)
  expect(fast.told).toContain('instantiated')
  expect((await review('delete self.WebAssembly')).found).toEqual(fast.found)
})

test('a review opens at its costliest move, and calls no seat "You"', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = squanderedGame()
  const { lanUrl } = await serveStaged({ match })
  const page = await openBrowser(lanUrl, {
    seat: 0,
    preferences: QUICK,
    viewport: { width: 1280, height: 800 },
  })
  await page.route(WORKER, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: FAULTS_PICK_UPS }),
  )
  await reviewToEnd(page)
  const lastPickUp = match.record.moves.findLastIndex(({ seat, type }) => seat === 0 && type === 'pickUp')
  await expect(page.getByRole('slider')).toHaveValue(String(lastPickUp))
  await expect(slips(page).first()).toHaveAttribute('aria-current', 'true')

  await page.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'As Otter saw it' })
  await expect(page.getByRole('log')).toContainText('Otter')
  await expect(page.getByRole('log')).not.toContainText('You')
})

/** Finds fault with the layout alone, and leaves every bot's move to Normal. */
const FAULTS_LAYOUT = `onmessage = ({ data: { input: { made } } }) =>
  postMessage(made ? { winChance: 0.5, best: made, cost: made.type === 'arrange' ? 0.3 : 0, noise: 0 } : null)`

test('advice on a layout outlasts the bots’ arranging', async ({ serveStaged, openBrowser }) => {
  // The last seat arranges first.
  const match = positionWhere('classic', 3, (view) => view.phase === 'over')
  const { lanUrl } = await serveStaged({ match, people: [2] })
  const page = await openBrowser(lanUrl, { seat: 2, preferences: QUICK })
  await page.route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: FAULTS_LAYOUT }))
  await button(page, 'Review').click()
  await slips(page).first().click()
  await button(page, 'Play from here').click()
  await expect(page.getByRole('log')).toContainText('Seat 1 is ready')
  await expect(page.getByRole('note')).toContainText('−30%')
  await button(page, 'Ready').click()
  await expect(page.getByRole('note')).toBeHidden()
})

test('a reaction at the table is pinned on nobody in a replay', async ({ serveStaged, openBrowser }) => {
  const { lanUrl } = await serveStaged({ match: squanderedGame(), people: [1] })
  const [page, other] = await Promise.all([0, 1].map((seat) => openBrowser(lanUrl, { seat })))
  await page.route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: FAULTS_LAYOUT }))
  await button(page, 'Review').click()
  await button(page, 'Replay the game').click()
  await page.getByRole('slider').waitFor()
  for (const name of ['React', 'Ouch!']) await button(other, name).click()
  // A bubble that has no seat to stand at shows its sender's name.
  await expect(page.getByRole('complementary', { name: 'Reactions' }).locator('bdi')).toHaveText('Otter')
})

test('an older browser reviews by place, until the next deal calls it back', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    match: positionWhere('classic', 3, (view) => view.phase === 'over'),
    people: [1],
  })
  const page = await openBrowser(`${serve.lanUrl}/favicon.svg`, { seat: 1 })
  await age(page, serve.url)
  await page.route(WORKER, async (route) => {
    const response = await route.fetch({ url: serve.url + new URL(route.request().url()).pathname })
    const forget = `for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
      delete Array.prototype[name]; delete Object.hasOwn;`
    await route.fulfill({ contentType: 'text/javascript', body: forget + (await response.text()) })
  })
  await page.goto(serve.lanUrl)
  await button(page, 'Review').click()
  await expect(page.getByText(/^Expected to beat \d+% of the others$/)).toBeVisible({ timeout: 120_000 })

  await button(await openBrowser(serve.lanUrl, { seat: 0 }), 'Rematch').click()
  await expect(button(page, 'Ready')).toBeVisible()
  await expect(page.getByText('A new game has been dealt.', { exact: true }).first()).toBeAttached()
})

test('a review whose worker cannot be fetched says so, and can be tried again', async ({
  serveStaged,
  openBrowser,
  faults,
}) => {
  const page = await openBrowser((await serveStaged({ match: squanderedGame() })).lanUrl, { seat: 0 })
  await page.route(WORKER, (route) => route.abort())
  await button(page, 'Review').click()
  await expect(page.getByText('The review could not be finished. Try again.')).toBeVisible()
  await page.unroute(WORKER)
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('ERR_FAILED')))
  await reviewToEnd(page)
  await expect(slips(page).first()).toContainText(/−\d+%/)
})
