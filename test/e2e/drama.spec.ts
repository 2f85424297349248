import { presetRules } from '@core/rules/presets'
import { LAST_REVEAL_MS, LAST_SUSPENSE_MS } from '@core/table/shared/animation-timing'
import { inTurn, lastFlipThat, positionWhere, unevenFortunes } from '../support/positions'
import { expect, PHONE, SIZES } from './support/fixtures'
import { button, cardIn, cardName, group, press, strike, usableCards } from './support/player'
import { openScene, resize } from './support/scenes'
import { test } from './support/seat'

const area = async (locator) => {
  const { width, height } = await locator.boundingBox()
  return width * height
}
const shownCards = (page) =>
  page
    .getByRole('dialog')
    .getByRole('listitem')
    .getByRole('img')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel))

async function stopTime(page) {
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
}

test('on a television the pile is the largest thing, and the code for joining opens large', async ({
  serveStaged,
  openBrowser,
}) => {
  const page = await openScene('watch-10', { serveStaged, openBrowser })
  await resize(page, SIZES.at(-1))
  const code = page.getByRole('img', { name: /^QR code/ })
  const pile = await area(page.getByRole('img', { name: /^The pile/ }))
  for (const other of [code, ...(await page.locator('.seat').all())])
    expect(pile).toBeGreaterThan(1.5 * (await area(other)))
  const small = await area(code)
  await button(page, 'Enlarge the code for joining').click()
  expect(await area(page.getByRole('dialog').getByRole('img', { name: /^QR code/ }))).toBeGreaterThan(
    9 * small,
  )
})

test('a last card is marked and spoken, and a large hand is drawn large', async ({ sitAt }) => {
  const match = unevenFortunes()
  const { page } = await sitAt(match)
  const nameOf = (isIt) => match.record.players[match.game.seats.findLastIndex(isIt)]
  const last = nameOf(({ hand, faceUp, faceDown }) => hand.length + faceUp.length + faceDown.length === 1)
  const burdened = nameOf(({ hand }) => hand.length >= 20)
  await expect(page.getByText('Last card', { exact: true })).toHaveCount(1)
  await expect(group(page, last)).toContainText('Last card')
  await expect(page.locator('[aria-live]').getByText(`${last} is on their last card.`)).toBeAttached()
  const handOf = (name) => area(group(page, name).locator('[data-spot^=hand]'))
  expect(await handOf(burdened)).toBeGreaterThan(4 * (await handOf(last)))
})

test('a watcher looks through the pile by touch, and the burned cards by keyboard', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere('idiot', 3, (view) => inTurn(view) && view.pile.length > 5 && view.burned > 5)
  const serve = await serveStaged({ match, present: [0] })
  const page = await openBrowser(serve.lanUrl, { hasTouch: true, viewport: PHONE })
  await button(page, 'Watch').tap()
  await button(page, 'Look through the pile').tap()
  await expect.poll(() => shownCards(page)).toEqual(match.game.pile.toReversed().map(cardName))
  await button(page, 'Close').tap()
  await button(page, 'Look through the burned cards').focus()
  await strike(page, 'Enter')
  await expect
    .poll(async () => (await shownCards(page)).sort())
    .toEqual(match.game.burned.map(cardName).sort())
})

test('after a look through the pile, Enter still plays the likeliest move', async ({ sitAt }) => {
  const { page, expectMoves } = await sitAt(
    positionWhere('idiot', 3, (view) => view.pile.length > 1 && view.own.offer.play.length === 1),
  )
  await usableCards(page).focus()
  await button(page, 'Look through the pile').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await strike(page, 'Escape')
  await expect(usableCards(page)).toBeFocused()
  await strike(page, 'Enter')
  await expectMoves({ type: 'play' })
})

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a power is named where it strikes, with motion at ${reducedMotion}`, async ({ sitAt }) => {
    const rules = { ...presetRules('tens-and-twos'), powers: { 8: 'skip' }, fourOfAKind: 'off' }
    const eights = (cards) => cards.filter(([rank]) => rank === '8')
    const match = positionWhere(rules, 4, (view) => view.deck > 0 && eights(view.own.offer.play).length === 1)
    const { page } = await sitAt(match, { reducedMotion })
    await stopTime(page)
    await cardIn(page, 'Your hand', eights(match.game.seats[0].hand)[0]).click()
    const words = page.locator('[data-effect=skip]').getByText('Skipped!')
    await expect(words).toBeVisible()
    const [seat, cue] = [await group(page, 'Seat 1').boundingBox(), await words.boundingBox()]
    expect(Math.hypot(cue.x - seat.x, cue.y - seat.y)).toBeLessThan(seat.width)
    await page.clock.runFor(3000)
    await expect(words).toHaveCount(0)
  })

  for (const fits of [true, false]) {
    test(`a last card that ${fits ? 'wins' : 'fails'} is kept back as long, with motion at ${reducedMotion}`, async ({
      sitAt,
    }) => {
      const match = lastFlipThat(fits, 2)
      const card = `[data-cards="${match.game.seats[0].faceDown[0]}"]`
      const { page } = await sitAt(match, { reducedMotion })
      await stopTime(page)
      await usableCards(page).click()
      await expect(page.locator('.reveal')).toHaveText('Your last card')
      await page.clock.runFor(LAST_SUSPENSE_MS - 1)
      await expect(page.getByRole('status')).toHaveText('A blind flip…')
      await expect(page.locator(card).or(page.locator('.hat'))).toHaveCount(0)
      await expect(button(page, 'Pause')).toBeVisible()
      await page.clock.runFor(1)
      await expect(page.locator(`.reveal ${card}`)).toBeVisible()
      await expect(page.locator('.reveal .tag')).toHaveText(fits ? 'It fits!' : 'No luck')
      await page.clock.runFor(LAST_REVEAL_MS)
      await expect(page.locator(`.pile.lit ${card}`)).toHaveCount(fits ? 1 : 0)
    })
  }
}

test('a theme and a volume are chosen in Settings, and kept', async ({ serveStaged, openBrowser }) => {
  const page = await openScene('settings', { serveStaged, openBrowser })
  const back = () => page.locator('#card-art-back').innerHTML()
  const firstBack = await back()
  const volume = page.getByRole('slider', { name: 'Volume' })
  await page.getByRole('radio', { name: 'Midnight' }).click()
  const track = await page.locator('.slider').boundingBox()
  await page.mouse.click(track.x + track.width / 2, track.y + track.height / 2)
  await expect(volume).toHaveAttribute('aria-valuetext', '50%')
  await volume.press('ArrowLeft')
  await expect(volume).toHaveAttribute('aria-valuetext', '45%')
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'midnight')
  await expect.poll(back).not.toBe(firstBack)
  await press(page, 'Settings')
  await expect(volume).toHaveAttribute('aria-valuetext', '45%')
})
