import { GALLERY_IDS, galleryRules } from '@core/rules/gallery'
import { expect, test } from './support/fixtures'
import { button, byPointer, playToEnd } from './support/player'
import { savedTable } from './support/stage'

for (const id of GALLERY_IDS) {
  test(`${id} is chosen in the lobby and played to its end, by touch on a phone`, async ({
    serveStaged,
    openBrowser,
  }) => {
    const rules = galleryRules(id)
    const serve = await serveStaged({ names: ['Fox', 'Otter', 'Magpie'] })
    const page = await openBrowser(serve.lanUrl, { seat: 0, hasTouch: true, isMobile: true })
    await button(page, 'More rule sets').tap()
    await page.getByRole('button', { name: new RegExp(`^${rules.name}`) }).tap()
    await button(page, 'Start game').tap()
    await expect(page.getByRole('navigation')).toContainText(rules.name)
    expect(await playToEnd(page, byPointer('tap'))).toBeGreaterThan(3)
    expect(savedTable(serve.dataDir, 'serve').record.rules).toEqual(rules)
  })
}
