import { ofRank, rankOf } from '@core/rules/cards'
import { galleryRules } from '@core/rules/gallery'
import { inTurn, positionWhere } from '../support/positions'
import { expect, PHONE } from './support/fixtures'
import { NO_GOING_OUT, unfold } from './support/house-scenes'
import { button, cardIn, group, hand, log, press, strike, usableCards } from './support/player'
import { test } from './support/seat'

const lastLine = (page) => log(page).locator('p').last()
const ON_A_PHONE = { viewport: PHONE, hasTouch: true }

test('the pile is given by a tap on a seat, after a reload too', async ({ sitAt }) => {
  const match = positionWhere(
    galleryRules('jokers-gift'),
    4,
    (view) => ofRank(view.own.offer.play, 'X').length === 1 && view.pile.length === 3 && view.deck > 0,
  )
  const { page, own, expectMoves } = await sitAt(match, ON_A_PHONE)
  await cardIn(page, 'Your hand', ofRank(own.hand, 'X')[0]).tap()
  await expect(page.getByRole('status')).toHaveText('Your turn. Pick who gets the pile')
  await page.reload()
  await hand(page).first().tap({ force: true })
  await expect(page.getByText('An opponent has to be picked first')).toBeVisible()
  await button(page, 'Give the pile to Seat 2').tap()
  await expectMoves({ type: 'play' }, { type: 'pick', player: 2 })
  await expect(lastLine(page)).toHaveText('You gave 3 cards to Seat 2. Play again.')
})

test('who plays next is picked by a number key, and is told so', async ({ sitAt, openBrowser }) => {
  const match = positionWhere(galleryRules('danish'), 4, (view) => view.own.offer.pick?.length === 3)
  const { page, serve, expectMoves } = await sitAt(match)
  const picked = await openBrowser(serve.lanUrl, { seat: 3 })
  await expect(picked.getByRole('status')).toHaveText('Seat 0 is picking')
  await page.keyboard.press('ArrowRight')
  await expect(page.locator('[data-action=pick]:focus')).toBeVisible()
  await strike(page, '3')
  await expectMoves({ type: 'pick', player: 3 })
  await expect(lastLine(picked)).toHaveText('Seat 0 picked you to play next.')
  await expect(picked.getByRole('status')).toContainText('Your turn')
})

test('a hint names whom to pick', async ({ serveStaged, openBrowser }) => {
  const match = positionWhere(galleryRules('danish'), 3, (view) => view.own.offer.pick)
  const serve = await serveStaged({ match, settings: { hints: true } })
  const page = await openBrowser(serve.lanUrl, { seat: 0 })
  await press(page, 'Hint')
  await expect(page.getByRole('note')).toHaveText(/^Master would pick Seat \d\./)
  const [seat] = /Seat \d/.exec(await page.getByRole('note').textContent())
  await expect(page.locator('.hinted')).toHaveAccessibleName(`Make ${seat} play next`)
})

test('a dealt face-up card is swapped before play', async ({ sitAt }) => {
  const { page, own, made } = await sitAt(
    positionWhere(galleryRules('shithead'), 2, () => true),
    ON_A_PHONE,
  )
  await hand(page).first().tap()
  await group(page, 'Your face-up cards').getByRole('button').first().tap()
  const laid = await group(page, 'Your face-up cards')
    .locator('[data-cards]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.cards))
  await button(page, 'Ready').tap()
  await expect.poll(made).toEqual([{ seat: 0, type: 'arrange', cards: laid }])
  expect([...own.hand, ...own.faceUp]).toEqual(expect.arrayContaining(laid))
})

test('a chance flip is open to someone who could play, and everyone sees the card', async ({
  sitAt,
  openBrowser,
}) => {
  const match = positionWhere(
    galleryRules('norwegian-idiot'),
    2,
    ({ own, demand }, game) =>
      own.offer.draw && own.offer.play.length > 0 && demand?.rank === '9' && rankOf(game.deck[0]) === '4',
  )
  const { page, serve } = await sitAt(match)
  const other = await openBrowser(serve.lanUrl, { seat: 1 })
  await expect(log(other)).toBeAttached()
  await button(page, 'Draw').click()
  await expect(lastLine(other)).toHaveText(
    `Seat 0 turned a 4 from the deck. No luck. Seat 0 picked up ${match.game.pile.length + 1} cards.`,
  )
})

test('a face-up card goes down with the last of the hand', async ({ sitAt }) => {
  const match = positionWhere(
    galleryRules('zweeds-pesten'),
    3,
    ({ own }) => own.hand.length === 1 && own.offer.withHand?.length === 1,
  )
  const { page, own, expectMoves } = await sitAt(match, ON_A_PHONE)
  await hand(page).tap()
  await expect(group(page, 'How many?').getByRole('button')).toHaveText(['Play 1', 'Play both'])
  await button(page, 'Play both').tap()
  await expectMoves({ type: 'play', cards: [...own.hand, ...ofRank(own.faceUp, rankOf(own.hand[0]))] })
  await expect(lastLine(page)).toContainText('one from the table.')
})

test('a play that cannot go out is warned of first', async ({ sitAt }) => {
  const match = positionWhere(NO_GOING_OUT, 3, ({ own }) => own.offer.wouldStrand && own.hand.length === 1)
  const { page, made, expectMoves } = await sitAt(match)
  await usableCards(page).click()
  await expect(page.getByRole('dialog')).toContainText('You can’t go out on')
  await strike(page, 'Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(made()).toEqual([])
  await usableCards(page).click()
  await button(page, 'Play anyway').click()
  await expectMoves({ type: 'play' })
  await expect(lastLine(page)).toContainText('You can’t go out on')
})

test('a barred card says why it cannot go', async ({ sitAt }) => {
  const match = positionWhere(
    galleryRules('backpacker'),
    3,
    (view) =>
      inTurn(view) &&
      view.own.offer.barred &&
      view.own.offer.whyNot.hand === 'tooHigh' &&
      view.own.offer.play.length > 0,
  )
  const { page, own } = await sitAt(match)
  await expect(page.getByRole('status')).toContainText('but no 10')
  const ten = cardIn(page, 'Your hand', ofRank(own.hand, 'T')[0])
  await expect(ten).toHaveAccessibleName(/burns, not on 7s$/)
  await ten.click({ force: true })
  await expect(page.getByText("In these rules, a 10 can't go on a 7")).toBeVisible()
})

test('a gallery set’s name reaches a guest, who keeps its rules as changed', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({ names: ['Fox', 'Hare'], people: [1] })
  const [owner, guest] = [
    await openBrowser(serve.lanUrl, { seat: 0 }),
    await openBrowser(serve.lanUrl, { seat: 1 }),
  ]
  await button(owner, 'More rule sets').click()
  await owner.getByRole('button', { name: /^Danish/ }).click()
  await expect(guest.getByRole('heading', { name: 'Danish', exact: true })).toBeVisible()

  await button(owner, 'House rules').click()
  await unfold(owner, 'When it may not be played')
  await owner.getByRole('switch', { name: 'Nobody goes out on a 2' }).click()
  await button(owner, 'Use these rules').click()
  await expect(guest.getByRole('heading', { name: 'Danish, house rules' })).toBeVisible()
  await owner.getByRole('radio', { name: 'Idiot' }).click()
  await button(owner, 'Cancel').click()

  await button(guest, 'Rules').click()
  await expect(guest.getByText('2s: resets, never last (usually resets)')).toBeVisible()
  await button(guest, 'Keep these rules').click()
  await guest.getByRole('textbox').fill('At Fox’s')
  await button(guest, 'Save').click()
  await expect(guest.getByText('At Fox’s is saved among your rule sets.')).toBeVisible()
  const { ruleSets } = await guest.evaluate(() => JSON.parse(localStorage['tens-and-twos/preferences']))
  expect(ruleSets).toMatchObject([
    { version: 3, name: 'At Fox’s', rules: { notLast: ['2'], powers: { A: 'target' } } },
  ])
})
