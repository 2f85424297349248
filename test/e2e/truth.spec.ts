import { fits } from '@core/engine/pile'
import { setsOf } from '@core/rules/cards'
import { inTurn, positionWhere, TWO_DECK_PARTY } from '../support/positions'
import { expect, PHONE, SIZES } from './support/fixtures'
import { AWKWARD_NAMES } from './support/names'
import { button, group, log, press, takeTurn } from './support/player'
import { openScene, resize } from './support/scenes'
import { test } from './support/seat'
import { translate } from './support/translator'

test('a tip stays until it is dismissed or acted on, and leaves the log in sight', async ({ sitAt }) => {
  const match = positionWhere(
    'idiot',
    2,
    ({ own: { offer } }) =>
      offer.arrange && offer.play.length > 0 && setsOf(offer.play).length === offer.play.length,
  )
  const { page } = await sitAt(match, { viewport: PHONE, hasTouch: true })
  const tip = page.getByRole('note')
  const seen = () => page.evaluate(() => JSON.parse(localStorage['tens-and-twos/preferences']).tipsSeen)
  await expect(tip).toContainText('The aim is to get rid of all your cards')
  await page.reload()
  await expect(tip).toContainText('The aim is to get rid of all your cards')
  await expect(log(page).locator('p').last()).toBeInViewport({ ratio: 1 })

  await button(page, 'Dismiss the tip').tap()
  await expect(tip).toBeHidden()
  await page.reload()
  await expect(tip).toContainText('Rearrange lets you swap')
  await button(page, 'Rearrange').tap()
  await group(page, 'Your face-up cards').getByRole('button').first().tap()
  await group(page, 'Your hand').getByRole('button').first().tap()
  expect(await seen()).toEqual(['play'])
  await button(page, 'Ready').tap()
  await expect.poll(seen).toEqual(['play', 'rearrange'])
})

test('a failed chance card is shown to the one who drew it, and to nobody else', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere(
    'idiot',
    2,
    (view, { rules, pile, deck }) => view.own.offer.draw && deck[0][0] === '4' && !fits(rules, pile, deck[0]),
  )
  const serve = await serveStaged({ match, names: ['Fox', 'Hare'], people: [1] })
  const [fox, hare] = [
    await openBrowser(serve.lanUrl, { seat: 0 }),
    await openBrowser(serve.lanUrl, { seat: 1 }),
  ]
  await expect(fox.getByRole('status')).toHaveText('Your turn. Nothing fits: draw, or pick up')
  for (const page of [fox, hare]) {
    await expect(log(page)).toBeAttached()
    await page.evaluate(() => {
      const note = () => (window.heldUp ??= document.querySelector('.reveal [data-cards]')?.dataset.cards)
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true })
    })
  }
  await button(fox, 'Draw').click()
  await expect(log(fox)).toContainText('You drew a 4. No luck.')
  await expect(log(hare)).toContainText('Fox drew a chance card. No luck.')
  expect(await fox.evaluate(() => window.heldUp)).toBe(match.game.deck[0])
  expect(await hare.evaluate(() => window.heldUp)).toBeUndefined()
})

test('the winning move stays beside the result, at every size and after a reload', async ({
  serveStaged,
  openBrowser,
}) => {
  const page = await openScene('end-3', { serveStaged, openBrowser })
  await page.reload()
  const move = group(page, 'The last move')
  await expect(move).toContainText('You played')
  for (const size of SIZES) {
    await resize(page, size)
    await expect(move.locator('[data-cards]')).toBeInViewport({ ratio: 0.99 })
    await move.locator('[data-cards]').click({ trial: true })
  }
})

test('at ten players, chips count the table too, and the order of play always shows', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere(
    TWO_DECK_PARTY,
    10,
    (view) =>
      view.turn === 1 && view.direction === -1 && view.places.length === 0 && view.seats[5].hand === 0,
  )
  const serve = await serveStaged({
    match,
    names: AWKWARD_NAMES,
    present: [1],
    settings: { turnSeconds: 120 },
  })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  const { faceUp, faceDown } = match.game.seats[5]
  const chip = page.getByRole('button', { name: new RegExp(`^${AWKWARD_NAMES[5]}`) })
  await expect(chip).toHaveAccessibleName(
    new RegExp(`0 cards in hand. On the table: ${faceUp.length} face up, ${faceDown.length} face down`),
  )
  await expect(chip.locator('.on-table')).toHaveText(String(faceUp.length + faceDown.length))
  const name = page.getByRole('status').locator('bdi')
  for (const size of SIZES) {
    await resize(page, size)
    await expect(page.getByRole('img', { name: 'Play runs anticlockwise' })).toBeInViewport()
    await expect(page.locator('.order')).toHaveText(/Next\s*You/)
    const { width } = await name.boundingBox()
    await page.getByRole('timer').evaluate((timer) => (timer.hidden = true))
    expect((await name.boundingBox()).width, 'the timer takes nothing from the name').toBe(width)
    await page.locator('[role=timer]').evaluate((timer) => (timer.hidden = false))
  }
})

test('a translated page keeps up with the lobby, a dialog and the game', async ({
  serveStaged,
  openBrowser,
}) => {
  const match = positionWhere(
    'classic',
    3,
    (view) => inTurn(view) && view.deck > 10 && view.own.offer.play.length === 0,
  )
  const serve = await serveStaged({ match, names: ['Fox', 'Otter', 'Magpie'] })
  const player = await openBrowser(serve.lanUrl, { seat: 0, reducedMotion: 'reduce' })
  const [plain, translated] = [await openBrowser(serve.lanUrl), await openBrowser(serve.lanUrl)]
  await translated.evaluate(translate)
  for (const page of [plain, translated]) await page.getByRole('button', { name: /^Watch$/i }).click()
  const textOf = (page) => page.evaluate(() => document.body.textContent.toUpperCase())
  const expectAlike = () =>
    expect(async () => expect(await textOf(translated)).toBe(await textOf(plain))).toPass({
      timeout: 30_000,
    })

  for (const page of [plain, translated]) await button(page, 'Show earlier moves').click()
  // The first move is a pick-up, so the count of a hand changes: text that lies beside an element.
  for (let turn = 0; turn < 2; turn++) {
    await takeTurn(player)
    await expect(player.getByRole('status')).toContainText('Your turn')
    await expectAlike()
  }
  await expect(translated.locator('[role=status] font').first()).toBeAttached()

  await press(player, 'Players and table')
  for (const name of ['Abandon this game', 'Abandon']) await button(player, name).click()
  await button(player, 'Add bot').click()
  for (const page of [plain, translated]) await expect(page.getByRole('log')).toBeHidden()
  await expectAlike()
})
