import { fortyCardHand, positionWhere, TWO_DECK_PARTY } from '../support/positions'
import { APP_SCENES, launchForScenes } from './support/app-scenes'
import { expect, SIZES, test } from './support/fixtures'
import { LONG_NAME } from './support/names'
import { button, hand } from './support/player'
import { PUZZLE_SCENES } from './support/puzzle-scenes'
import { openScene, resize } from './support/scenes'

const SMALL = { width: 320, height: 568 }
const LOW = { width: 640, height: 360 }
const SQUARE = { width: 360, height: 360 }

/** Those of `parts` that leave the window, or that one of `covers` lies on. Runs in the page. */
function hiddenParts({ parts, covers }) {
  const all = (selector) => (selector ? [...document.querySelectorAll(selector)] : [])
  const isHidden = (part) => {
    const a = part.getBoundingClientRect()
    const liesOn = (cover) => {
      const b = cover.getBoundingClientRect()
      return (
        Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        ) > 1
      )
    }
    return (
      a.top < -0.5 ||
      a.left < -0.5 ||
      a.bottom > innerHeight + 0.5 ||
      a.right > innerWidth + 0.5 ||
      all(covers).some(liesOn)
    )
  }
  if (all(parts).length === 0) return [`nothing is ${parts}`]
  return all(parts)
    .filter(isHidden)
    .map((part) => part.closest('[aria-label]')?.ariaLabel ?? part.textContent)
}

async function expectInSight(page, sizes, ...checks) {
  for (const size of sizes) {
    await resize(page, size)
    for (const check of checks)
      expect
        .soft(await page.evaluate(hiddenParts, check), `${check.parts} at ${size.width}×${size.height}`)
        .toEqual([])
  }
}

const DOCK = [
  { parts: '.dock :is(button, input, select, .count, li)' },
  { parts: '.own-hand .table-card, .centre .spot', covers: '.dock' },
]

test('a puzzle’s dock is whole, and clear of the hand', async ({ launchApp }) => {
  const { page } = await launchApp()
  await PUZZLE_SCENES.puzzle(page)
  await expectInSight(page, [SQUARE, LOW, SMALL], ...DOCK)
})

test('a replay’s controls are whole, and clear of the hand', async ({ launchApp, newDataDir }) => {
  const page = await launchForScenes({ launchApp, newDataDir })
  await button(page, 'History').click()
  await APP_SCENES.replay(page)
  await expectInSight(page, [LOW, SQUARE, SMALL], ...DOCK)
})

test('a big hand fits the smallest phone, with a finger’s width for each rank', async ({
  serveStaged,
  openBrowser,
}) => {
  const page = await openScene('hand-40', { serveStaged, openBrowser })
  await expectInSight(page, [LOW, SMALL], { parts: '.own-hand, .own-hand .table-card' })
  const widths = await hand(page).evaluateAll((stacks) => stacks.map((stack) => stack.offsetWidth))
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(44)
})

test('in large print, every count and badge of a big hand shows', async ({ serveStaged, openBrowser }) => {
  const serve = await serveStaged({ match: fortyCardHand(5) })
  const page = await openBrowser(serve.lanUrl, { seat: 0, preferences: { largePrint: true, tips: false } })
  await expect(hand(page)).toHaveCount(14)
  const stack = (place) => `.own-hand button:nth-of-type(${place})`
  const underLater = Array.from({ length: 13 }, (_, index) => stack(index + 1)).map((own) => ({
    parts: `${own} :is(.count, .badge circle)`,
    covers: `${own} ~ button .table-card`,
  }))
  const marked = []
  for (const check of underLater) if (await page.locator(check.parts).count()) marked.push(check)
  const apart = [
    { parts: '.own-hand .badge circle', covers: '.own-hand .count' },
    { parts: '.own-hand .count' },
  ]
  await expectInSight(page, [SMALL, ...SIZES.slice(0, 2)], ...apart, ...marked)
  // The cards of a single row lean, so their boxes say nothing of what they cover.
  await expectInSight(page, [SIZES[2]], ...apart)
})

test('a timer’s notice covers no card, nor the prompt', async ({ serveStaged, openBrowser }) => {
  const match = positionWhere('tens-and-twos', 5, (view) => view.turn === 0 && view.deck > 0)
  const serve = await serveStaged({ match, present: [1, 2, 3, 4], settings: { turnSeconds: 5 } })
  const page = await openBrowser(serve.lanUrl, { seat: 0, preferences: { tips: false } })
  await expect(page.getByRole('alert')).toHaveText([/^Your time ran out/, /^Time ran out/], {
    timeout: 60_000,
  })
  await expectInSight(
    page,
    SIZES.slice(0, 3),
    { parts: '.seat, .own-hand, .own-table, .centre .spot, .prompt .words', covers: '.news' },
    { parts: '.news' },
  )

  await page.keyboard.press('?')
  await expect(page.getByRole('dialog').getByRole('alert').first()).toContainText('Your time ran out')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('main').getByRole('alert').first()).toContainText('Your time ran out')
})

test('a television’s lobby shows ten names whole', async ({ serveStaged, openBrowser }) => {
  const names = [
    'Alexandria',
    'Christopher',
    'Grandma Josephine',
    'Maximilian',
    'Bo',
    'Wilhelmina',
    LONG_NAME,
    'Anne-Charlotte',
    'Muhammad',
    'Konstantinos',
  ]
  const serve = await serveStaged({ rules: TWO_DECK_PARTY, names, present: [0, 1, 2, 3], fool: 2 })
  const page = await openBrowser(serve.lanUrl, { viewport: SIZES[3] })
  await button(page, 'Watch').click()
  const shown = page.locator('.portrait .name')
  await expect(shown).toHaveText(names)
  const isCut = (name) =>
    name.scrollWidth > name.clientWidth || name.firstElementChild.offsetHeight > name.clientHeight
  for (const size of SIZES.slice(2)) {
    await expectInSight(page, [size], { parts: '.portrait .name' })
    for (const [index, name] of names.entries())
      expect.soft(await shown.nth(index).evaluate(isCut), name).toBe(false)
  }
})
