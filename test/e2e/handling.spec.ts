import { setsOf, without } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { inTurn, positionWhere } from '../support/positions'
import { expect } from './support/fixtures'
import { button, cardIn, cardName, group, hand, log, press, usableCards } from './support/player'
import { test } from './support/seat'

const setOf = (size) => (view) => setsOf(view.own.offer.play).find((set) => set.length === size)
const playerSetOf = (match, size) => setsOf(match.game.seats[0].hand).find((set) => set.length === size)
const leading = (size) =>
  positionWhere(
    'idiot',
    3,
    (view) => !view.demand && view.deck > 0 && view.own.hand.length < 10 && setOf(size)(view),
  )

async function drag(page, from, to) {
  const [start, end] = [await from.boundingBox(), await to.boundingBox()]
  await page.mouse.move(start.x + start.width / 2, start.y + start.height / 2)
  await page.mouse.down()
  await page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 5 })
  await page.mouse.up()
}

test('one click plays a lone card', async ({ sitAt }) => {
  const match = leading(1)
  const { page, expectMoves } = await sitAt(match)
  const cards = playerSetOf(match, 1)
  await cardIn(page, 'Your hand', cards[0]).click()
  await expectMoves({ type: 'play', cards })
})

for (const [second, count] of [
  ['Play 1', 1],
  ['Play 2', 2],
  ['Play all 3', 3],
  ['the card again', 3],
]) {
  test(`a set of three, then ${second}, plays ${count}`, async ({ sitAt }) => {
    const match = leading(3)
    const { page, made } = await sitAt(match)
    const clicked = playerSetOf(match, 3).sort()[1]
    await cardIn(page, 'Your hand', clicked).click()
    await expect(group(page, 'How many?')).toBeVisible()
    await (second.startsWith('Play') ? button(page, second) : cardIn(page, 'Your hand', clicked)).click()
    await expect.poll(() => made()[0]?.cards.length).toBe(count)
    expect(made()[0].cards).toContain(clicked)
  })
}

test('dragging to the pile plays a whole set, and dragging elsewhere plays nothing', async ({ sitAt }) => {
  const match = leading(2)
  const { page, made } = await sitAt(match)
  const cards = playerSetOf(match, 2)
  await drag(page, cardIn(page, 'Your hand', cards[0]), log(page))
  await expect(group(page, 'How many?')).toBeHidden()
  await expect(page.locator('.dragged')).toHaveCount(0)
  expect(made()).toEqual([])
  await expect(async () => {
    await drag(page, cardIn(page, 'Your hand', cards[0]), page.getByRole('img', { name: /^The pile/ }))
    await expect.poll(() => made()[0]?.cards.toSorted(), { timeout: 3000 }).toEqual(cards.toSorted())
  }).toPass()
})

test('a card that will not go says why', async ({ sitAt }) => {
  const isFour = (card) => card[0] === '4'
  const match = positionWhere(
    'four-down',
    3,
    (view) =>
      inTurn(view) &&
      view.demand?.rank === '9' &&
      view.own.hand.some(isFour) &&
      view.own.offer.play.length > 0,
  )
  const { page, own, made } = await sitAt(match)
  await expect(page.getByText('Play 9 or higher')).toBeVisible()
  await cardIn(page, 'Your hand', own.hand.find(isFour)).click({ force: true })
  await expect(page.getByRole('alert')).toHaveText("A 4 can't go on a 9")
  await cardIn(page, 'Your face-up cards', own.faceUp[0]).click({ force: true })
  await expect(page.getByRole('alert')).toHaveText('Play out your hand first')
  await button(page, 'Pick up').click({ force: true })
  await expect(page.getByRole('alert')).toHaveText('You have a card that fits, so you must play')
  expect(made()).toEqual([])
})

test('picking up while able to play asks once', async ({ sitAt }) => {
  const { page, made, expectMoves } = await sitAt(
    positionWhere('tens-and-twos', 3, (view) => view.own.offer.pickUp && view.own.offer.play.length > 0),
  )
  await button(page, 'Pick up').click()
  await button(page, 'Keep playing').click()
  expect(made()).toEqual([])
  await button(page, 'Pick up').click()
  await button(page, 'Pick up anyway').click()
  await expectMoves({ type: 'pickUp' })
})

for (const due of ['required', 'optional']) {
  test(`a face-up card that is ${due} with the pile is chosen`, async ({ sitAt }) => {
    const match = positionWhere(
      'tens-and-twos',
      2,
      (view) => view.own.offer.pickUp?.faceUpCard === due && setsOf(view.seats[0].faceUp).length > 1,
    )
    const { page, own, expectMoves } = await sitAt(match)
    await button(page, 'Pick up').click()
    await page
      .getByRole('dialog')
      .getByRole('button', { name: cardName(own.faceUp[1]) })
      .click()
    await expectMoves({ type: 'pickUp', card: own.faceUp[1] })
  })
}

test('a chance card that fits can be declined', async ({ sitAt }) => {
  const { page, expectMoves } = await sitAt(
    positionWhere('idiot', 2, (view, game) => view.own.offer.draw && game.deck[0][0] === '2'),
  )
  await button(page, 'Draw').click()
  await expect(usableCards(page)).toHaveCount(1)
  await button(page, 'Pick up').click()
  await button(page, 'Pick up anyway').click()
  await expectMoves({ type: 'draw' }, { type: 'pickUp' })
})

test('a quick draw is one click', async ({ sitAt }) => {
  const match = positionWhere('tens-and-twos', 3, (view) => view.own.offer.quickDraw.length > 0)
  const { page, expectMoves } = await sitAt(match)
  await button(page, 'Quick draw').click()
  await expectMoves({ type: 'throwIn', cards: match.game.quickDraw.cards })
  await expect(log(page)).toContainText('You quick-drew')
})

test('a blind flip is shown, and only then told', async ({ sitAt }) => {
  const match = positionWhere('four-down', 2, (view) => view.own.offer.flip && view.seats[0].faceDown === 4)
  const { page, expectMoves } = await sitAt(match)
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 1000)
  await button(page, 'face-down card 3').click()
  await expectMoves({ type: 'flip', index: 2 })
  await expect(page.getByRole('status')).toHaveText('A blind flip…')
  await expect(log(page)).not.toContainText('You flipped')
  await page.clock.runFor(700)
  await expect(log(page)).toContainText('You flipped')
  await expect(page.locator(`.reveal [data-cards="${match.game.seats[0].faceDown[2]}"]`)).toBeVisible()
})

test('arranging swaps by click and by drag, and Ready is final', async ({ sitAt }) => {
  const { page, made } = await sitAt(
    positionWhere('four-down', 2, (view) => view.phase === 'setup'),
    { reducedMotion: 'reduce' },
  )
  const faceUp = group(page, 'Your face-up cards').getByRole('button')
  const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel.split(',')[0]))
  await expect(hand(page)).toHaveCount(3)
  const [low, middle] = await names(hand(page))

  await hand(page).first().click()
  await faceUp.first().click()
  await drag(page, hand(page).and(page.getByLabel(middle)), faceUp.last())
  await expect.poll(() => names(faceUp)).toEqual(expect.arrayContaining([low, middle]))

  await drag(page, faceUp.nth(1), hand(page).first())
  await expect(hand(page)).toHaveCount(4)
  await button(page, 'Ready').click({ force: true })
  await expect(page.getByRole('alert')).toHaveText('Lay 4 cards face up first')
  await hand(page).last().click()

  const chosen = await names(faceUp)
  await button(page, 'Ready').click()
  await expect.poll(() => made()[0]?.cards.map(cardName)).toEqual(chosen)
  await expect(usableCards(page)).toHaveCount(0)
})

test('equal ranks stack', async ({ sitAt }) => {
  const spare = ({ own }) =>
    without(own.hand, own.offer.arrange?.suggestion ?? own.hand).find((card) =>
      own.offer.arrange.suggestion.some((up) => up[0] === card[0]),
    )
  const match = positionWhere('idiot', 2, (view) => view.phase === 'setup' && spare(view))
  const { page, made } = await sitAt(match)
  await hand(page).last().click()
  await expect(group(page, 'Your face-up cards').getByRole('button', { name: /and 1 more/ })).toBeVisible()
  await button(page, 'Ready').click()
  await expect.poll(() => made()[0]?.cards.length).toBe(4)
})

test('rearranging keeps the turn, and can be cancelled', async ({ sitAt }) => {
  const match = positionWhere(
    'idiot',
    2,
    (view) =>
      inTurn(view) &&
      view.own.offer.arrange &&
      setsOf([...view.own.hand, ...view.seats[0].faceUp]).length > 8,
  )
  const { page, own, made } = await sitAt(match)
  for (const ending of ['Cancel', 'Ready']) {
    await button(page, 'Rearrange').click()
    await cardIn(page, 'Your face-up cards', own.faceUp[0]).click()
    await hand(page).first().click()
    await button(page, ending).click()
  }
  await expect(log(page)).toContainText('You rearranged')
  expect(made()).toHaveLength(1)
  expect(made()[0].cards).not.toContain(own.faceUp[0])
  await expect(page.getByRole('status')).toHaveText(/^Your turn/)
  await expect(button(page, 'Rearrange')).toBeHidden()
})

test('a rank key leads on an empty pile, and ? lists the keys', async ({ sitAt }) => {
  const match = positionWhere(
    'tens-and-twos',
    2,
    (view) => inTurn(view) && view.pile.length === 0 && setsOf(view.own.hand).length === 3,
  )
  const { page, own, expectMoves } = await sitAt(match)
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
  await page.keyboard.press(own.hand[0][0])
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press(own.hand[1][0].toLowerCase())
  await expectMoves({ type: 'play', cards: [own.hand[1]] })
})

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to ${reducedMotion}, cards ${moves ? 'travel' : 'do not travel'}`, async ({
    sitAt,
  }) => {
    const { page } = await sitAt(
      positionWhere('four-down', 2, (view) => view.own.offer.pickUp),
      { reducedMotion },
    )
    await page.evaluate(() => {
      const { animate } = Element.prototype
      window.flights = 0
      Element.prototype.animate = function (...args) {
        window.flights++
        return animate.apply(this, args)
      }
    })
    await button(page, 'Pick up').click()
    await expect(log(page).locator('p').last()).toContainText('You picked up')
    expect(await page.evaluate(() => window.flights > 0)).toBe(moves)
  })
}

test('the four-colour deck gives diamonds their own colour', async ({ sitAt }) => {
  const { page, own } = await sitAt(
    positionWhere(
      'idiot',
      2,
      (view) => inTurn(view) && ['D', 'H'].every((suit) => view.own.hand.some((card) => card[1] === suit)),
    ),
  )
  const colourOf = (suit) =>
    cardIn(
      page,
      'Your hand',
      own.hand.find((card) => card[1] === suit),
    )
      .locator('svg')
      .evaluate((svg) => getComputedStyle(svg).color)
  expect(await colourOf('D')).toBe(await colourOf('H'))
  await press(page, 'Settings')
  await page.getByRole('switch', { name: 'Four-colour deck' }).click()
  await button(page, 'Close').click()
  expect(await colourOf('D')).not.toBe(await colourOf('H'))
})

test('the rules are those of the table, not of its preset', async ({ sitAt }) => {
  const { page } = await sitAt(
    positionWhere({ ...presetRules('four-down'), handSize: 5, powers: { J: 'burn' } }, 2, inTurn),
  )
  await button(page, 'Rules').click()
  const rules = page.getByRole('dialog')
  await expect(rules).toContainText('refilled to 5 cards')
  await expect(rules).toContainText('jack: burns')
  await expect(rules).not.toContainText('2: burns')
})

test('rearranging with no change costs nothing, and a half-made change survives a reload', async ({
  sitAt,
}) => {
  const { page, own, made } = await sitAt(
    positionWhere('idiot', 2, (view) => inTurn(view) && view.own.offer.arrange),
  )
  await expect(button(page, 'Rearrange')).toHaveText('Rearrange')
  await button(page, 'Rearrange').click()
  await cardIn(page, 'Your face-up cards', own.faceUp[0]).click()
  await page.reload()
  await cardIn(page, 'Your hand', own.faceUp[0]).click()
  await button(page, 'Ready').click()
  await expect(button(page, 'Rearrange')).toBeVisible()
  await page.reload()
  await expect(button(page, 'Rearrange')).toBeVisible()
  expect(made()).toEqual([])
})

test('a half-made set-up survives a reload, and belongs to its own game', async ({ sitAt }) => {
  const { page } = await sitAt(positionWhere('four-down', 2, (view) => view.phase === 'setup'))
  const faceUp = group(page, 'Your face-up cards').getByRole('button')
  await faceUp.first().click()
  await page.reload()
  await expect(faceUp).toHaveCount(3)

  // The same cards, as if they had been kept in the game before.
  await page.evaluate((key) => {
    sessionStorage[key] = sessionStorage[key].replace(' 1 ', ' 0 ')
  }, 'tens-and-twos/arrangement')
  await page.reload()
  await expect(faceUp).toHaveCount(4)
})
