// The `screenshots` project writes every screen, at four sizes, to screenshots/. They are for looking at.
// THEME=midnight draws a browser's screens in that theme. LOCALE=sv draws every screen in Swedish, and LOCALE=long
// in drawn-out English, into a folder of that name.
import { join } from 'node:path'
import { APP_SCENES, launchForScenes } from '../e2e/support/app-scenes'
import { CHALLENGE_SCENES, launchForChallenges } from '../e2e/support/challenge-scenes'
import { SIZES, test } from '../e2e/support/fixtures'
import { turnTo } from '../e2e/support/languages'
import { openScene, resize, SCENES } from '../e2e/support/scenes'
import { openTelevisionScene, TELEVISION_SCENES } from '../e2e/support/television-scenes'
import { WEB_FIXTURES, WEB_SCENES } from '../e2e/support/web'

const { LOCALE } = process.env

async function shoot(page, name, { sizes = SIZES, build } = {}) {
  if (LOCALE) await turnTo(page, LOCALE, build)
  for (const size of sizes) {
    await resize(page, size)
    await page.screenshot({ path: join('screenshots', LOCALE ?? '', `${name}.${size.width}.png`) })
  }
  if (LOCALE) await turnTo(page, 'en', build)
}

for (const name of Object.keys(SCENES)) {
  test(name, async ({ serveStaged, openBrowser }) => {
    await shoot(
      await openScene(name, { serveStaged, openBrowser }, { hasTouch: true, theme: process.env.THEME }),
      name,
    )
  })
}

for (const name of Object.keys(TELEVISION_SCENES)) {
  test(name, async ({ openBrowser, newDataDir, undo }) => {
    const preferences = { theme: process.env.THEME }
    const page = await openTelevisionScene(name, { openBrowser, newDataDir, undo }, { preferences })
    await shoot(page, name, { sizes: SIZES.slice(2) })
  })
}

test.extend(WEB_FIXTURES)('the web game', async ({ site, webBuild, openBrowser }) => {
  const page = await openBrowser(site.url, { hasTouch: true })
  for (const [name, goThere] of Object.entries(WEB_SCENES)) {
    await goThere(page)
    await shoot(page, name, { build: webBuild })
  }
})

test('the app', async ({ launchApp, newDataDir }) => {
  const page = await launchForScenes({ launchApp, newDataDir })
  for (const [name, goThere] of Object.entries(APP_SCENES)) {
    await goThere(page)
    await shoot(page, name)
  }
})

test('the daily deal, the ladder and taking back', async ({ launchApp, newDataDir }) => {
  const page = await launchForChallenges({ launchApp, newDataDir })
  for (const [name, goThere] of Object.entries(CHALLENGE_SCENES)) {
    await goThere(page)
    await shoot(page, name)
  }
})
