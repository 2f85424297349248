import { inTurn, positionWhere } from '../support/positions'
import { age } from './support/aging'
import { expect, SIZES, test } from './support/fixtures'
import { playToEnd } from './support/player'
import { openScene, resize } from './support/scenes'

/** Where everything is drawn. Runs in the page. */
function boxes() {
  const parts = [...document.querySelectorAll('#app *, [role=dialog], [role=dialog] *')].filter(
    (part) =>
      !part.closest('svg *, .visually-hidden, .motion-layer, .timer, option') && part.checkVisibility(),
  )
  // Asking for a style is also what takes a box's gap away, if nothing has yet.
  const isGridButton = (part) =>
    getComputedStyle(part).display.endsWith('grid') && part.matches('button, fieldset')
  const names = parts.map(
    (part) => `${isGridButton(part) ? 'grid ' : ''}${part.localName}.${part.classList[0]}`,
  )
  return parts.map((part, index) => {
    const { left, top, right, bottom } = part.getBoundingClientRect()
    return { name: names[index], edges: [left, top, right, bottom] }
  })
}

async function measure(page) {
  // Each table is on whatever port was free, with a code of its own, and characters differ in width.
  await page
    .locator('p.address')
    .evaluateAll((all) => all.forEach((one) => (one.textContent = '127.0.0.1:40000')))
  await page.locator('.invite .code').evaluateAll((all) => all.forEach((one) => (one.textContent = 'BCDFGH')))
  const measured = []
  for (const size of SIZES.slice(0, 3)) {
    await resize(page, size)
    const at = (box) => ({ ...box, name: `${box.name} at ${size.width}` })
    measured.push(...(await page.evaluate(boxes)).map(at))
  }
  return measured
}

const aged = (serveStaged, openBrowser) => {
  let serve
  return {
    serveStaged: async (staging) => (serve = await serveStaged(staging)),
    async openBrowser(url, options) {
      const page = await openBrowser(`${url}/favicon.svg`, options)
      await age(page, serve.url)
      await page.goto(url)
      return page
    },
  }
}

test.describe.configure({ mode: 'parallel' })

for (const scene of ['editor', 'play-4', 'set']) {
  test(`${scene} is laid out in an older browser as in a current one`, async ({
    serveStaged,
    openBrowser,
  }) => {
    const current = await measure(await openScene(scene, { serveStaged, openBrowser }))
    const page = await openScene(scene, aged(serveStaged, openBrowser))
    await expect(page.locator('[data-gapless]').first()).toBeAttached()
    const older = await measure(page)

    expect(older.map(({ name }) => name)).toEqual(current.map(({ name }) => name))
    // Chromium before 83 lays out no grid in a button.
    expect(older.filter(({ name }) => name.startsWith('grid '))).toEqual([])
    const moved = older.flatMap(({ name, edges }, index) => {
      const by = edges.map((edge, side) => Math.round(edge - current[index].edges[side]))
      return by.some((distance) => Math.abs(distance) > 4) ? [`${name}: ${by}`] : []
    })
    expect(moved).toEqual([])
  })
}

test('an older browser plays a game out', async ({ serveStaged, openBrowser }) => {
  const older = aged(serveStaged, openBrowser)
  const match = positionWhere(
    'tens-and-twos',
    2,
    (view) => inTurn(view) && view.deck === 0 && view.own.hand.length === 1,
  )
  const page = await older.openBrowser((await older.serveStaged({ match })).lanUrl, { seat: 0 })
  expect(await playToEnd(page)).toBeGreaterThan(3)
})
