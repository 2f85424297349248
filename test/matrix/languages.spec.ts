import { APP_SCENES, launchForScenes } from '../e2e/support/app-scenes'
import { CHALLENGE_SCENES, launchForChallenges } from '../e2e/support/challenge-scenes'
import { test } from '../e2e/support/fixtures'
import { LONG } from '../e2e/support/languages'
import { openScene, SCENES } from '../e2e/support/scenes'
import { checkIn } from '../e2e/support/screen-checks'
import { WRITTEN } from '../support/catalogues'

const LANGUAGES = process.env.LOCALE?.split(',') ?? [LONG, ...WRITTEN.filter((language) => language !== 'en')]

for (const scene of Object.keys(SCENES)) {
  test(`${scene} fits in every language`, async ({ serveStaged, openBrowser }) => {
    const page = await openScene(scene, { serveStaged, openBrowser })
    for (const language of LANGUAGES) await checkIn(language, page, scene)
  })
}

for (const language of LANGUAGES) {
  for (const [screens, launch, scenes] of [
    ['the app’s own screens', launchForScenes, APP_SCENES],
    ['the daily deal and the ladder', launchForChallenges, CHALLENGE_SCENES],
  ]) {
    test(`${screens} fit in ${language}`, async ({ launchApp, newDataDir }) => {
      const page = await launch({ launchApp, newDataDir })
      for (const [scene, goThere] of Object.entries(scenes)) {
        await goThere(page)
        await checkIn(language, page, scene)
      }
    })
  }
}
