import { galleryRules } from '@core/rules/gallery'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import { inTurn, positionWhere } from '../support/positions'
import { expect, PHONE } from './support/fixtures'
import { joinAs, lessonEnd, line, takeLesson } from './support/lesson'
import { button, byKeyboard, cardIn, group, hand, press, strike } from './support/player'
import { test } from './support/seat'
import { savedTable } from './support/stage'

test.describe.configure({ mode: 'parallel' })

const ON_PHONE = { viewport: PHONE, hasTouch: true, isMobile: true, preferences: { botSpeed: 'instant' } }
const names = ['Ann', 'Otter']
const fetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  )

const TAUGHT = {
  'tens-and-twos': [/10s are wild.*burn the pile/, /2s are wild.*Any card may follow/],
  'four-down': [/2s are wild.*burn the pile/, /10s are wild: they go on anything. You then play again/],
  idiot: [/10s are wild.*burn the pile/, /Draw a card/],
  classic: [/10s are wild.*burn the pile/, /Press Ready/],
  party: [/10s are wild.*burn the pile/, /7s ask the next player for that rank or lower/],
  'jokers-gift': [/Jokers are wild.*give the pile/],
}

for (const [id, taught] of Object.entries(TAUGHT)) {
  test(`a guest finishes the lesson on a phone under ${id}`, async ({ serveStaged, openBrowser }) => {
    const rules = PRESET_IDS.includes(id) ? presetRules(id) : galleryRules(id)
    const page = await openBrowser((await serveStaged({ rules, names, present: [0] })).lanUrl, ON_PHONE)
    await joinAs(page, 'Noor')
    await button(page, 'Learn to play').waitFor()
    expect(await fetched(page)).not.toMatch(/Lesson|Practice|CardTooltip/)
    await button(page, 'Learn to play').tap()

    const lines = await takeLesson(page)
    expect(await fetched(page)).toMatch(/Lesson/)
    expect(lines[0]).toMatch(/^The aim is to get rid of all your cards/)
    for (const said of [...taught, /Picking up puts|Draw a card/, /face-up cards are next/, /blind/])
      expect(lines).toContainEqual(expect.stringMatching(said))
    await expect(lessonEnd(page)).toContainText('You win!')
    await button(page, 'Go to the table').tap()
    await expect(page.getByRole('list', { name: 'Players' })).toContainText('Noor')
  })
}

test('a guest in the lesson is told of the deal, and is one tap from it', async ({
  serveStaged,
  openBrowser,
}) => {
  const { lanUrl } = await serveStaged({ rules: presetRules('classic'), names, people: [1] })
  const [owner, guest] = await Promise.all([0, 1].map((seat) => openBrowser(lanUrl, { ...ON_PHONE, seat })))
  await button(guest, 'Learn to play').tap()
  await expect(line(guest)).toContainText('The aim')
  await guest.goBack()
  await button(guest, 'Learn to play').click()
  await button(owner, 'Start game').tap()
  await expect(guest.getByRole('alert')).toContainText('Your table has dealt.')
  await expect(group(guest, 'Heron')).toBeVisible()
  await button(guest, 'Go to the table').click()
  await expect(group(guest, 'Ann')).toBeVisible()
})

test('the lesson starts again when the host changes the rules', async ({ serveStaged, openBrowser }) => {
  const { lanUrl } = await serveStaged({ rules: presetRules('tens-and-twos'), names, people: [1] })
  const owner = await openBrowser(lanUrl, { seat: 0, viewport: { width: 1280, height: 800 } })
  const guest = await openBrowser(lanUrl, { ...ON_PHONE, seat: 1 })
  await button(guest, 'Learn to play').tap()
  await takeLesson(guest, { until: /10s are wild/ })
  await expect(line(guest)).toContainText('burn the pile')

  await owner.getByRole('radio', { name: 'Four Down' }).click()
  await expect(guest.getByText('so the lesson starts again').first()).toBeAttached()
  await expect(line(guest)).toContainText('The aim')
  await takeLesson(guest, { until: /10s are wild/ })
  await expect(line(guest)).toContainText('You then play again')
})

test('the app’s lesson can be taken by keyboard, taken again, and leads to a solo game', async ({
  launchApp,
}) => {
  const { page } = await launchApp()
  await button(page, 'Learn to play').press('Enter')
  await takeLesson(page, { hands: byKeyboard })
  await expect(lessonEnd(page)).toContainText('You win!')
  await button(page, 'Once more').focus()
  await strike(page, 'Enter')
  await expect(hand(page)).toHaveCount(3)
  await takeLesson(page, { hands: byKeyboard })
  await expect(button(page, 'Play solo')).toBeFocused()
  await button(page, 'Play solo').click()
  await expect(button(page, 'Hint')).toBeVisible()
})

test('a long press, a right click and a key each say what a card does, and do not play it', async ({
  sitAt,
}) => {
  const match = positionWhere(
    'four-down',
    2,
    (view) => inTurn(view) && view.own.hand.filter(([rank]) => rank === 'T').length === 1 && view.demand,
  )
  const { page, own, made, expectMoves } = await sitAt(match, { viewport: PHONE, hasTouch: true })
  const ten = own.hand.find(([rank]) => rank === 'T')
  const card = cardIn(page, 'Your hand', ten)
  const said = page.getByRole('tooltip')
  const { x, y } = await card.boundingBox()
  const touch = await page.context().newCDPSession(page)

  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 15, y: y + 30 }],
  })
  await expect(said).toHaveText(/10s are wild: they go on anything. You then play again./)
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await group(page, 'Your face-down cards').getByRole('button').first().dispatchEvent('contextmenu')
  await expect(said).toContainText('flipped blind')
  await button(page, 'Look through the pile').click({ button: 'right' })
  await expect(said.locator('[data-cards]')).toHaveAttribute('data-cards', match.game.pile.at(-1))

  await card.hover()
  await page.mouse.down()
  await expect(said).toContainText('10s are wild')
  await page.mouse.up()
  await strike(page, 'Escape')
  await expect(said).toBeHidden()
  await card.focus()
  await strike(page, 'i')
  await expect(said).toContainText('10s are wild')
  expect(made()).toEqual([])
  await card.click()
  await expectMoves({ type: 'play', cards: [ten] })
})

test('the owner gives one seat hints, and everyone sees it', async ({ serveStaged, openBrowser }) => {
  const match = positionWhere('classic', 2, (view) => view.turn === 1)
  const { lanUrl, dataDir } = await serveStaged({
    match,
    names,
    people: [1],
    settings: { turnSeconds: 600 },
  })
  const [owner, guest] = await Promise.all([0, 1].map((seat) => openBrowser(lanUrl, { seat })))
  await press(owner, 'Players and table')
  await button(owner, 'Hints and no timer for Otter').click()
  await press(guest, 'Hint')
  await expect(line(guest)).toContainText('%')
  expect(savedTable(dataDir, 'serve').seats[1].assisted).toBe(true)
  await owner.reload()
  await expect(group(owner, 'Otter').getByRole('img', { name: 'Hints, no timer' })).toBeVisible()
  await press(owner, 'Table menu')
  await expect(button(owner, 'Settings')).toBeVisible()
  await expect(button(owner, 'Hint')).toBeHidden()
})
