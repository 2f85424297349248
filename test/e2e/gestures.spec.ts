import { WebSocket } from 'ws'
import { normal } from '@core/bots/normal'
import { apply } from '@core/engine/apply'
import { playerView } from '@core/engine/view'
import { setsOf } from '@core/rules/cards'
import { presetRules } from '@core/rules/presets'
import { faultyGame } from '../support/faults'
import { inTurn, positionWhere } from '../support/positions'
import { expect, PHONE } from './support/fixtures'
import { button, byKeyboard, cardIn, group, hand, log, strike, takeTurn } from './support/player'
import { test } from './support/seat'
import { tokenOf } from './support/stage'

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true, reducedMotion: 'reduce' }
const ofRank = (cards, rank) => cards.filter((card) => card[0] === rank)
const focused = (page) => page.locator(':focus')
const faceUp = (page) => group(page, 'Your face-up cards').getByRole('button')
const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel))

/** From here on, whatever a test does happens in one instant, however slow the machine. */
const stopTime = (page) => page.clock.pauseAt(Date.now() + 60_000)

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox()
  return [x + width / 2, y + height / 2]
}

/** The name of the button at a point, whether or not a tap would reach it. */
const buttonAt = (page, point) =>
  page.evaluate(([x, y]) => {
    const found = document.elementsFromPoint(x, y).find((element) => element.matches('button'))
    return found?.ariaLabel ?? found?.textContent.trim()
  }, point)

const nextPlayersMove = (game) => normal({ view: playerView(game, 1) })
const afterNextPlayer = (game) => playerView(apply(game, { seat: 1, ...nextPlayersMove(game) }).value.game, 0)

async function nextPlayerMoves({ port }, { game, record }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`)
  socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, token: tokenOf(1) })))
  await new Promise((welcomed) => socket.once('message', welcomed))
  const move = nextPlayersMove(game)
  socket.send(JSON.stringify({ type: 'move', id: 1, game: 1, step: record.moves.length, move }))
}

/** A lone 10 burns the pile, and the card that is drawn can be played at once. */
const burning = () =>
  positionWhere(
    'classic',
    2,
    (view, game) =>
      inTurn(view) &&
      view.pile.length > 0 &&
      view.deck > 0 &&
      view.own.hand.length === 3 &&
      setsOf([...view.own.hand, game.deck[0]]).length === 4 &&
      ofRank(view.own.offer.play, 'T').length === 1,
  )

for (const [how, options] of [
  ['tap', TOUCH],
  ['click', {}],
]) {
  test(`a double ${how} on a 10 plays the 10 alone, and a ${how} elsewhere plays at once`, async ({
    sitAt,
  }) => {
    const { page, own, expectMoves, made } = await sitAt(burning(), options)
    const hit = (x, y) => (how === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))
    const ten = ofRank(own.hand, 'T')
    const [x, y] = await centreOf(cardIn(page, 'Your hand', ten[0]))
    await stopTime(page)
    await hit(x, y)
    await expect(log(page)).toContainText(/You played .*10/)
    await expect.poll(() => buttonAt(page, [x, y])).toMatch(/ of /)
    await hit(x + 6, y - 9)

    const lowest = await hand(page).first().locator('[data-cards]').getAttribute('data-cards')
    await hit(...(await centreOf(hand(page).first())))
    await expectMoves({ cards: ten }, { cards: [lowest] })
    expect(made()).toHaveLength(2)
  })
}

/** Input that was made `ms` after the test began, however late it is delivered, as on a busy device. */
async function lateInput(page) {
  const session = await page.context().newCDPSession(page)
  const start = Date.now()
  const send = (method, ms, event) =>
    session.send(`Input.${method}`, { ...event, timestamp: (start + ms) / 1000 })
  return {
    async tap([x, y], ms) {
      await send('dispatchTouchEvent', ms, { type: 'touchStart', touchPoints: [{ x, y }] })
      await send('dispatchTouchEvent', ms + 30, { type: 'touchEnd', touchPoints: [] })
    },
    mouse: (type, [x, y], ms) =>
      send('dispatchMouseEvent', ms, { type, x, y, button: 'left', clickCount: 1 }),
    async enter(ms) {
      const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 }
      await send('dispatchKeyEvent', ms, { type: 'keyDown', text: '\r', ...key })
      await send('dispatchKeyEvent', ms + 30, { type: 'keyUp', ...key })
    },
  }
}

/** Resolves after every timer of the gestures that is running now. */
const outwaitTimers = (page) => page.evaluate(() => new Promise((done) => setTimeout(done, 500)))

for (const how of ['tap', 'Enter']) {
  test(`a double ${how} plays one card, though its second half is heard late`, async ({ sitAt }) => {
    const { page, own, expectMoves } = await sitAt(burning(), how === 'tap' ? TOUCH : {})
    const ten = ofRank(own.hand, 'T')
    const card = cardIn(page, 'Your hand', ten[0])
    await card.focus()
    await outwaitTimers(page)
    const point = await centreOf(card)
    const input = await lateInput(page)
    const hit = (ms) => (how === 'tap' ? input.tap(point, ms) : input.enter(ms))
    await hit(0)
    await expect(log(page)).toContainText(/You played .*10/)
    await outwaitTimers(page)
    await hit(150)

    const other = how === 'tap' ? hand(page).first() : hand(page).last()
    const meant = await other.locator('[data-cards]').getAttribute('data-cards')
    await (how === 'tap' ? other.tap() : other.press('Enter'))
    await expectMoves({ cards: ten }, { cards: [meant] })
  })
}

/** Puts the mouse's button down on a lone 10. By the events' own times, `release` comes 80 ms later. */
async function pressTen(sitAt) {
  const { page, own, expectMoves } = await sitAt(burning(), { reducedMotion: 'reduce' })
  const ten = ofRank(own.hand, 'T')
  const card = cardIn(page, 'Your hand', ten[0])
  await card.hover()
  const point = await centreOf(card)
  const input = await lateInput(page)
  await input.mouse('mousePressed', point, 0)
  return { page, ten, expectMoves, release: () => input.mouse('mouseReleased', point, 80) }
}

test('a short click whose release is heard late is no long press', async ({ sitAt }) => {
  const { page, ten, expectMoves, release } = await pressTen(sitAt)
  await expect(page.getByRole('tooltip')).toBeVisible()
  await release()
  await expectMoves({ cards: ten })
  await expect(page.getByRole('tooltip')).toBeHidden()
})

test('a move with no button down, as when another window closes, does not turn a click into a drag', async ({
  sitAt,
}) => {
  const { page, ten, expectMoves, release } = await pressTen(sitAt)
  const stray = { pointerId: 1, pointerType: 'mouse', buttons: 0, clientX: 5, clientY: 5 }
  await page.getByRole('main').dispatchEvent('pointermove', stray)
  await release()
  await expectMoves({ cards: ten })
})

test('a double tap on Ready does not pick up, nor one on a blind card flip the next', async ({ sitAt }) => {
  const isStuck = (view) => inTurn(view) && view.own.offer.arrange && view.own.offer.pickUp
  const { page, own, made } = await sitAt(positionWhere('idiot', 2, isStuck), TOUCH)
  await stopTime(page)
  await button(page, 'Rearrange').tap()
  await page.clock.runFor(500)
  await cardIn(page, 'Your face-up cards', own.faceUp[0]).tap()
  await hand(page).first().tap()
  const { x, y, width, height } = await button(page, 'Ready').boundingBox()
  const point = [x + width - 12, y + height / 2]
  await page.touchscreen.tap(...point)
  await expect.poll(() => buttonAt(page, point)).toBe('Pick up')
  await page.touchscreen.tap(...point)
  await button(page, 'Table menu').tap()
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Table menu')
  expect(made()).toMatchObject([{ type: 'arrange' }])

  const blind = await sitAt(
    positionWhere(
      'idiot',
      2,
      (view, game) =>
        view.own.offer.flip && view.seats[0].faceDown === 3 && game.seats[0].faceDown[0][0] === 'T',
    ),
    TOUCH,
  )
  const first = await centreOf(button(blind.page, 'face-down card 1'))
  await stopTime(blind.page)
  await blind.page.touchscreen.tap(...first)
  await expect(button(blind.page, 'face-down card 3')).toBeHidden()
  await blind.page.touchscreen.tap(...first)
  await button(blind.page, 'face-down card 2').tap()
  await blind.expectMoves({ type: 'flip', index: 0 }, { type: 'flip', index: 1 })
})

test('in the lobby, a double tap removes one bot and leaves a dialog open, and the focus is never lost', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    rules: presetRules('classic'),
    names: ['Fox', 'Otter', 'Magpie', 'Badger', 'Heron'],
  })
  const page = await openBrowser(serve.lanUrl, { seat: 0, ...TOUCH, viewport: { width: 1280, height: 800 } })
  const remove = await centreOf(button(page, 'Remove Otter'))
  await stopTime(page)
  await page.touchscreen.tap(...remove)
  await expect.poll(() => buttonAt(page, remove)).toBe('Remove Magpie')
  await page.touchscreen.tap(...remove)

  const settings = await centreOf(button(page, 'Settings'))
  await page.touchscreen.tap(...settings)
  await expect(button(page, 'Close')).toBeFocused()
  await page.clock.runFor(50)
  await page.touchscreen.tap(...settings)
  await page.clock.runFor(1000)
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Settings')).toBeFocused()
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(3)

  await button(page, 'Remove Heron').press('Enter')
  await expect(button(page, 'Add bot')).toBeFocused()
  await page.keyboard.press('Enter')
  await page.clock.runFor(1000)
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(4)
  await button(page, 'Start game').press('Space')
  await expect(button(page, 'Ready')).toBeFocused()
})

test('a second tap on a set plays it all, and Quick draw is never held back', async ({ sitAt }) => {
  const pairOf = (view) => setsOf(view.own.offer.play).find((set) => set.length === 2)
  const match = positionWhere('tens-and-twos', 3, (view, game) => {
    const pair = pairOf(view)
    return pair && /[4-9]/.test(pair[0][0]) && view.own.hand.length === 3 && game.deck[0]?.[0] === pair[0][0]
  })
  const { page, expectMoves } = await sitAt(match, TOUCH)
  const pair = pairOf(playerView(match.game, 0))
  const point = await centreOf(cardIn(page, 'Your hand', pair[0]))
  await stopTime(page)
  await page.touchscreen.tap(...point)
  await page.touchscreen.tap(...point)
  await page.touchscreen.tap(...(await centreOf(button(page, 'Quick draw'))))
  await expectMoves({ type: 'play', cards: pair }, { type: 'throwIn' })
})

test('a control that comes unasked does not take a tap that was on its way', async ({ sitAt }) => {
  const match = positionWhere('idiot', 2, (view, game) => {
    if (view.turn !== 1) return false
    return afterNextPlayer(game).own.offer.arrange
  })
  const { page, serve } = await sitAt(match, TOUCH)
  await stopTime(page)
  await page.getByRole('status').tap()
  await page.clock.runFor(1000)
  await nextPlayerMoves(serve, match)
  const point = await centreOf(button(page, 'Rearrange'))
  await page.touchscreen.tap(...point)
  await page.clock.runFor(300)
  await expect(button(page, 'Ready')).toBeHidden()
  await page.touchscreen.tap(...point)
  await expect(button(page, 'Ready')).toBeVisible()
})

test('a control does not take a tap that was made before it came, and is heard late', async ({ sitAt }) => {
  const match = positionWhere(
    'idiot',
    2,
    (view, game) => view.turn === 1 && afterNextPlayer(game).own.offer.arrange,
  )
  const { page, serve } = await sitAt(match, TOUCH)
  await outwaitTimers(page)
  const input = await lateInput(page)
  await nextPlayerMoves(serve, match)
  const point = await centreOf(button(page, 'Rearrange'))
  await outwaitTimers(page)
  await input.tap(point, 0)
  await outwaitTimers(page)
  await expect(button(page, 'Ready')).toBeHidden()
  await page.touchscreen.tap(...point)
  await expect(button(page, 'Ready')).toBeVisible()
})

test('a doubled or held Enter plays one card', async ({ sitAt }) => {
  const { page, own, expectMoves } = await sitAt(burning())
  const ten = ofRank(own.hand, 'T')
  await stopTime(page)
  await cardIn(page, 'Your hand', ten[0]).press('Enter')
  await expect(log(page)).toContainText(/You played .*10/)
  await expect(hand(page).first()).toBeFocused()
  await page.keyboard.press('Space')
  await page.keyboard.down('Enter')
  await page.clock.runFor(1000)
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')

  const last = await hand(page).last().locator('[data-cards]').getAttribute('data-cards')
  await hand(page).last().press('Enter')
  await expectMoves({ cards: ten }, { cards: [last] })
})

test('at “How many?” a digit is a count, and never another rank', async ({ sitAt }) => {
  const match = positionWhere(
    'idiot',
    2,
    ({ own }) => ofRank(own.offer.play, '7').length === 3 && ofRank(own.offer.play, '2').length === 1,
  )
  const { page, own, expectMoves } = await sitAt(match)
  await page.keyboard.press('7')
  await page.keyboard.press('9')
  await expect(page.getByRole('alert')).toContainText('Choose from 1 to 3')
  await page.keyboard.press('Escape')
  await expect(focused(page)).toHaveAccessibleName(/^7 of/)
  await page.keyboard.press('7')
  await page.keyboard.press('2')
  const seven = expect.stringMatching(/^7/)
  await expectMoves({ type: 'play', cards: [seven, seven] })
  await expect(cardIn(page, 'Your hand', ofRank(own.hand, '2')[0])).toBeVisible()
})

for (const [rank, count] of [
  ['2', 3],
  ['3', 4],
]) {
  test(`the rank again plays all ${count} ${rank}s, though it could be a count`, async ({ sitAt }) => {
    const { page, expectMoves } = await sitAt(
      positionWhere('idiot', 2, ({ own }) => ofRank(own.offer.play, rank).length === count),
    )
    await page.keyboard.press(rank)
    await page.keyboard.press(rank)
    await expectMoves({ type: 'play', cards: Array(count).fill(expect.stringMatching(`^${rank}`)) })
  })
}

test('no key throws a rearrangement away unasked', async ({ sitAt }) => {
  const isStuck = (view) =>
    inTurn(view) && view.own.offer.arrange && view.own.offer.pickUp && view.own.offer.draw
  const { page, own, expectMoves } = await sitAt(positionWhere('idiot', 2, isStuck))
  await button(page, 'Rearrange').click()
  await cardIn(page, 'Your face-up cards', own.faceUp[0]).click()
  await hand(page).first().click()
  const draft = await names(faceUp(page))
  for (const key of ['p', 'd', 'f']) {
    await strike(page, key)
    await expect(page.getByRole('alert')).toHaveText('Finish or cancel your rearrangement first')
  }

  await hand(page).last().click()
  await expect(hand(page).last()).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('i')
  await expect(page.getByRole('tooltip')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('tooltip')).toBeHidden()
  await strike(page, 'Escape')
  await expect(hand(page).last()).not.toHaveAttribute('aria-pressed')
  expect(await names(faceUp(page))).toEqual(draft)
  await strike(page, 'r')
  await expectMoves({ type: 'arrange' })
})

test('Enter, just after a quick draw has lapsed, plays nothing', async ({ sitAt }) => {
  const match = positionWhere('tens-and-twos', 2, (view, game) => {
    if (view.turn !== 1 || view.own.offer.quickDraw.length === 0) return false
    const { own } = afterNextPlayer(game)
    return own.offer.play.length > 1 && setsOf(own.hand).length === own.hand.length
  })
  const { page, serve, made } = await sitAt(match)
  await stopTime(page)
  await page.keyboard.press('Enter')
  await expect(button(page, 'Quick draw')).toBeFocused()
  await page.clock.runFor(1000)
  await nextPlayerMoves(serve, match)
  await expect(hand(page).and(page.locator('[aria-disabled=false]')).first()).toBeFocused()
  await page.clock.runFor(400)
  await page.keyboard.press('Enter')

  await page.keyboard.press('ArrowRight')
  const meant = await focused(page).locator('[data-cards]').getAttribute('data-cards')
  await page.keyboard.press('Enter')
  await expect.poll(made).toMatchObject([{ seat: 1 }, { seat: 0, cards: [meant] }])
})

test('“Take the pile?” opens on Keep playing, and hands the focus back', async ({ sitAt }) => {
  const { page } = await sitAt(
    positionWhere('tens-and-twos', 2, (view) => view.own.offer.pickUp?.faceUpCard === 'optional'),
  )
  await button(page, 'Pick up').press('Enter')
  await expect(button(page, 'Keep playing')).toBeFocused()
  await strike(page, 'Enter')
  await expect(button(page, 'Pick up')).toBeFocused()
})

test('while arranging the focus stays on the card, and after that it is never lost', async ({
  serveStaged,
  openBrowser,
}) => {
  const serve = await serveStaged({
    match: positionWhere('four-down', 3, () => true),
    settings: { botSpeed: 'fast' },
  })
  const page = await openBrowser(serve.lanUrl, { seat: 0, reducedMotion: 'reduce' })
  await expect(hand(page)).toHaveCount(3)
  const [low] = await names(hand(page))
  const [up] = await names(faceUp(page))
  await faceUp(page).first().press('Enter')
  await expect(hand(page).and(focused(page))).toHaveAccessibleName(up)
  await hand(page).and(page.getByLabel(low)).focus()
  await strike(page, 'Enter')
  await expect(faceUp(page).and(focused(page))).toHaveAccessibleName(low)

  await button(page, 'Dismiss the tip').press('Enter')
  await expect(faceUp(page).and(focused(page))).toHaveAccessibleName(low)
  await button(page, 'Ready').focus()
  for (let move = 0; move < 5 && (await takeTurn(page, byKeyboard)); move++)
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BUTTON')
})

test('in a recorded game with three 2s, the 2 key twice plays all three', async ({ sitAt }) => {
  const { page, own, expectMoves } = await sitAt(faultyGame('three-twos-by-key'))
  expect(ofRank(own.hand, '2')).toHaveLength(3)
  await strike(page, '2')
  await strike(page, '2')
  await expectMoves({ cards: expect.arrayContaining(ofRank(own.hand, '2')) })
})
