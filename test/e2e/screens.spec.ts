import { THEMES } from '@core/library/shared/preferences'
import { APP_SCENES, launchForScenes } from './support/app-scenes'
import { expect, PHONE, test } from './support/fixtures'
import { hand } from './support/player'
import { openScene, resize } from './support/scenes'
import { check } from './support/screen-checks'

test.describe.configure({ mode: 'parallel' })

/** One of each kind of screen, in a theme each by turns. test/matrix/themes.spec.ts has every scene in every theme. */
const SAMPLE = ['lobby-5', 'editor', 'play-5', 'watch-10', 'out-6', 'regulars-lobby', 'forfeit-own']

for (const [index, scene] of SAMPLE.entries()) {
  const theme = THEMES[index % THEMES.length]
  test(`${scene} fits every size, with no accessibility violation, in the ${theme} theme`, async ({
    serveStaged,
    openBrowser,
  }) => {
    const page = await openScene(scene, { serveStaged, openBrowser }, { theme })
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
    await check(page, scene)
  })
}

test('the app’s own screens fit every size, with no accessibility violation', async ({
  launchApp,
  newDataDir,
}) => {
  const page = await launchForScenes({ launchApp, newDataDir })
  for (const [scene, goThere] of Object.entries(APP_SCENES)) {
    await goThere(page)
    await check(page, scene)
  }
})

test('every rank of a 40-card hand can be hit on a phone', async ({ serveStaged, openBrowser }) => {
  const page = await openScene('hand-40', { serveStaged, openBrowser }, { hasTouch: true, isMobile: true })
  await resize(page, PHONE)
  const stacks = await hand(page).evaluateAll((buttons) =>
    buttons.map((stack) => {
      const { left, top } = stack.getBoundingClientRect()
      const corners = [1, 43].flatMap((x) => [1, 43].map((y) => document.elementFromPoint(left + x, top + y)))
      return {
        cards: stack.querySelector('[data-cards]').dataset.cards.split(' '),
        isHit: corners.every((hit) => hit === stack),
      }
    }),
  )
  expect(stacks.flatMap((stack) => stack.cards)).toHaveLength(40)
  expect(
    stacks
      .filter((stack) => stack.isHit)
      .map((stack) => stack.cards[0][0])
      .join(''),
  ).toBe('456789JQKA23XT')
})

test('in a crowd on a phone, a tap opens any player’s cards', async ({ serveStaged, openBrowser }) => {
  const page = await openScene('play-10', { serveStaged, openBrowser }, { hasTouch: true })
  await expect(page.getByRole('group', { name: 'Puffin' })).toBeHidden()
  await page.getByRole('button', { name: /^Puffin/ }).tap()
  await expect(
    page.getByRole('group', { name: 'Puffin' }).getByRole('img', { name: /^Face up/ }),
  ).toBeVisible()
})
