import { expect, PHONE, SIZES, test } from './support/fixtures'
import { press } from './support/player'
import { openScene, resize } from './support/scenes'

/** How many pixels differ plainly between two pictures. Runs in the page. */
async function differing(pictures) {
  const [a, b] = await Promise.all(
    pictures.map(async (picture) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(picture)]))
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
      canvas.drawImage(image, 0, 0)
      return canvas.getImageData(0, 0, image.width, image.height).data
    }),
  )
  const isChanged = (at) => [0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 80)
  return a.filter((_, at) => at % 4 === 0 && isChanged(at)).length
}

/** Takes one state at a time from an element, and holds that each look differs from every other. */
async function expectDistinct(page, selector, steps) {
  const element = await page.locator(selector).first().elementHandle()
  const { x, y, width, height } = await element.boundingBox()
  const clip = { x: x - 20, y: y - 30, width: width + 40, height: height + 40 }
  const looks = []
  for (const step of [() => {}, ...steps]) {
    await element.evaluate(step)
    looks.push((await page.screenshot({ clip })).toString('base64'))
  }
  for (const [index, look] of looks.entries()) {
    for (let other = 0; other < index; other++) {
      const pixels = await page.evaluate(differing, [look, looks[other]])
      expect.soft(pixels, `${selector}, looks ${other} and ${index}`).toBeGreaterThan(150)
    }
  }
}

const switchOff = (element) => element.setAttribute('aria-checked', 'false')
const endTurn = (element) => element.classList.remove('in-turn', 'mine')

for (const colorScheme of ['light', 'dark']) {
  test(`in a ${colorScheme} contrast theme, no two states look alike`, async ({
    serveStaged,
    openBrowser,
  }) => {
    async function open(scene, size = SIZES[2]) {
      const options = { forcedColors: 'active', colorScheme, reducedMotion: 'reduce' }
      const page = await openScene(scene, { serveStaged, openBrowser }, options)
      await resize(page, size)
      // Moving is not enough, since nothing says which place means what.
      await page.evaluate(() => {
        const sheet = new CSSStyleSheet()
        sheet.replaceSync('.holder, .track::before { translate: none !important } .chooser { opacity: 0 }')
        document.adoptedStyleSheets = [sheet]
      })
      return page
    }

    const table = await open('set')
    await table.keyboard.press('Shift')
    await table.locator('.card-button.chosen').first().focus()
    await expectDistinct(table, '.card-button.chosen.playable:focus-visible', [
      (card) => card.blur(),
      (card) => card.classList.remove('chosen'),
      (card) => card.classList.remove('playable'),
      (card) => card.classList.add('receding'),
    ])
    await expectDistinct(table, '.whose.mine', [endTurn])
    await expectDistinct(table, '[data-action]', [
      (action) => (action.ariaDisabled = String(action.ariaDisabled !== 'true')),
    ])
    await press(table, 'Settings')
    await expectDistinct(table, '[role=radio][aria-checked=true]', [switchOff])
    await expectDistinct(table, '[role=switch][aria-checked=true]', [switchOff])

    const watching = await open('watch-10')
    await expectDistinct(watching, '.seat.in-turn', [endTurn])
    await resize(watching, PHONE)
    await expectDistinct(watching, '.chip.in-turn', [endTurn])
  })
}
