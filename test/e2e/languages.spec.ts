import { readdirSync } from 'node:fs'
import { LOCALES } from '@protocol/locales'
import { catalogueOf, WRITTEN } from '../support/catalogues'
import { inTurn, positionWhere, TWO_DECK_PARTY } from '../support/positions'
import { expect, PHONE, test } from './support/fixtures'
import { cutWords, leftoversIn, LONG, wordsOnPage } from './support/languages'
import { layoutFaults } from './support/layout'
import { asked, button, log, select, strike, takeTurn } from './support/player'
import { openScene, resize } from './support/scenes'
import { checkIn } from './support/screen-checks'

test.describe.configure({ mode: 'parallel' })

const OTHERS = WRITTEN.filter((language) => language !== 'en')
const wordsOf = async (language) => (await catalogueOf(language)).words
const fetched = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))

/** The lesson, the review, the puzzles, and the bots with their weights. */
const FOR_LATER = [
  'LessonScreen',
  'PracticeTable',
  'ReplayScreen',
  'past-game',
  'PuzzlesScreen',
  'ports',
  'bots.worker',
]

/** Hands that read no words. */
function byPlace() {
  const press = (action) => (page) => page.locator(`[data-action=${action}]`).first().click()
  let taps = 0
  return {
    draw: press('draw'),
    pick: press('pick'),
    async ready(page) {
      await press('ready')(page)
      await page.locator('[data-action=ready]').waitFor({ state: 'hidden' })
    },
    async card(page) {
      const card = page.locator('[data-key][aria-disabled=false]').first()
      const { width, height } = await card.boundingBox()
      await card.click({ position: { x: width / 2, y: taps++ % 2 ? 6 : height - 6 } })
      const all = page.locator('[data-choice] button').last()
      if (await all.isVisible()) await all.click()
    },
    async pickUp(page) {
      await press('pickUp')(page)
      const choices = page.getByRole('dialog').getByRole('button')
      if ((await choices.count()) > 0) await choices.first().click()
    },
  }
}

for (const language of WRITTEN) {
  test(`a phone in ${language} plays a turn on under 300 kB, and fetches no other words`, async ({
    serveStaged,
    openBrowser,
  }) => {
    const serve = await serveStaged({ match: positionWhere('tens-and-twos', 3, inTurn) })
    const page = await openBrowser(serve.lanUrl, { seat: 0, locale: language })
    await takeTurn(page, byPlace())
    const bytes = await page.evaluate(async () => {
      await document.fonts.ready
      return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)
    })
    console.log(`first download in ${language}: ${bytes} bytes`)
    expect(bytes).toBeLessThan(300_000)
    const files = (await fetched(page)).join()
    expect(files.match(/words-\w+-\w+/g)).toEqual([`words-${language}-first`])
    for (const chunk of FOR_LATER) {
      expect(readdirSync('out/renderer/assets').join(), 'is a chunk of its own').toContain(`,${chunk}-`)
      expect(files).not.toContain(`/${chunk}-`)
    }
    expect(files.includes('rubik')).toBe(language === 'he')
    await expect(page.locator('html')).toHaveAttribute('lang', LOCALES[language].tag)
    await expect(page.locator('html')).toHaveAttribute('dir', LOCALES[language].direction)
  })
}

test('a crowded table fits a phone in a long language', async ({ serveStaged, openBrowser }) => {
  await checkIn(LONG, await openScene('play-5', { serveStaged, openBrowser }), 'play-5', [PHONE])
})

for (const language of OTHERS) {
  test(`Language turns a game to ${language} at once, and is kept`, async ({ serveStaged, openBrowser }) => {
    const [own, english] = [await wordsOf(language), await wordsOf('en')]
    const page = await openScene('settings', { serveStaged, openBrowser })
    await select(page, 'Language').selectOption({ label: LOCALES[language].name })
    await expect(page.getByRole('dialog', { name: own['settings.title'] })).toBeVisible()
    await expect(log(page)).not.toBeEmpty()
    expect(leftoversIn(await page.evaluate(wordsOnPage), own, english)).toEqual([])
    await page.reload()
    await expect(button(page, own['bar.label'])).toBeVisible()
  })

  test(`a queen’s own letter plays it in ${language}`, async ({ serveStaged, openBrowser }) => {
    const letter = (await wordsOf(language))['card.index.Q']
    const holdsOne = (view) =>
      inTurn(view) && view.own.offer.play.filter(([rank]) => rank === 'Q').length === 1
    const serve = await serveStaged({ match: positionWhere('classic', 2, holdsOne), present: [1] })
    const page = await openBrowser(serve.lanUrl, { seat: 0, locale: language })
    const queen = page.locator('.own-hand [data-cards^=Q]')
    await expect(queen.locator('.rank').first()).toHaveText(letter)
    const card = await queen.getAttribute('data-cards')
    await strike(page, letter[0].toLowerCase())
    await expect(page.locator(`.centre [data-cards="${card}"]`)).toBeVisible()
  })

  test(`the app, its menus and a page that cannot start follow a system in ${language}`, async ({
    launchApp,
    serveStaged,
    openBrowser,
  }) => {
    const { parts, words } = await catalogueOf(language)
    const { app, page } = await launchApp(undefined, { system: language })
    const menu = () => app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('playSolo').label)
    await button(page, words['settings.title']).click()
    expect(await menu()).toBe(parts.desktop['menu.playSolo'])
    await select(page, words['language.label']).selectOption({ label: 'English' })
    await expect.poll(menu).toBe('Play solo')

    const serve = await serveStaged({ names: ['Ada'] })
    const stuck = await openBrowser(serve.lanUrl, { locale: language, javaScriptEnabled: false })
    await expect(stuck.getByRole('heading', { name: parts.noStart.title })).toBeVisible()
  })
}

test('ten browsers in ten languages play one game to its end, with no English left over, no raw key and nothing cut off at phone size', async ({
  serveStaged,
  openBrowser,
}) => {
  test.setTimeout(480_000)
  expect(WRITTEN).toHaveLength(10)
  const seats = [...WRITTEN.keys()]
  const serve = await serveStaged({
    match: positionWhere({ ...TWO_DECK_PARTY, ending: 'firstOut' }, seats.length, () => true),
    names: ['Ada', 'Bo', 'נועה', 'Cy', 'Éa', 'Flo', 'Gus', 'Ida', 'Jo', 'Kai'],
    people: seats,
  })
  const english = await wordsOf('en')

  // One browser is busy at a time. Ten at once can starve each other until the host takes them for lost.
  const players = []
  for (const [seat, language] of WRITTEN.entries()) {
    const page = await openBrowser(serve.lanUrl, {
      seat,
      locale: language,
      reducedMotion: 'reduce',
      preferences: { sound: false },
    })
    await log(page).waitFor()
    players.push({ language, page, hands: byPlace(), seen: new Set(), faults: new Set() })
  }

  const playing = [...players]
  while (playing.length > 0) {
    const player = playing.shift()
    const { page, hands, seen, faults } = player
    if (await page.evaluate(asked)) {
      await resize(page, PHONE)
      for (const text of await page.evaluate(wordsOnPage)) seen.add(text)
      for (const fault of [...(await page.evaluate(layoutFaults)), ...(await cutWords(page))])
        faults.add(fault)
      if (!(await takeTurn(page, hands))) continue
    }
    playing.push(player)
  }

  for (const { language, seen, faults } of players) {
    const own = await wordsOf(language)
    expect
      .soft([...seen], language)
      .toEqual(expect.arrayContaining([own['table.yourTurn'], own['results.label']]))
    expect.soft([...faults, ...leftoversIn(seen, own, english)], language).toEqual([])
  }
})

test('the search for leftovers finds English, keys and placeholders, and nothing else', () => {
  const english = { 'a.b': '{name} picked up.', 'a.c': 'Pile', 'a.d': 'Deck' }
  const texts = ['Bo picked up.', 'a.c', 'Bo {n}', 'Pile', 'Decken', 'Bo tog upp.']
  expect(leftoversIn(texts, { 'a.c': 'Pile' }, english)).toEqual(texts.slice(0, 3))
})
