import { THEMES } from '@core/library/shared/preferences'
import { expect, test } from '../e2e/support/fixtures'
import { openScene, SCENES } from '../e2e/support/scenes'
import { check } from '../e2e/support/screen-checks'

for (const theme of THEMES) {
  for (const scene of Object.keys(SCENES)) {
    test(`${scene} in the ${theme} theme`, async ({ serveStaged, openBrowser }) => {
      const page = await openScene(scene, { serveStaged, openBrowser }, { theme })
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme)
      await check(page, scene)
    })
  }
}
