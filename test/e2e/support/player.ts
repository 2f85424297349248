import { expect } from '@playwright/test'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const group = (page, name) => page.getByRole('group', { name, exact: true })
export const select = (page, name) => page.getByRole('combobox', { name, exact: true })
export const hand = (page) => group(page, 'Your hand').getByRole('button')
export const log = (page) => page.getByRole('log')
export const results = (page) => page.getByRole('list', { name: 'Places', exact: true })
export const standings = (page) => page.getByRole('table', { name: 'Standings' })

const IN_MENU = ['Leave', 'Settings', 'Players and table', 'Hint']

/** Presses each button in turn. A phone's table keeps some of its bar's buttons in a menu, which is opened first. */
export async function press(page, ...names) {
  const menu = button(page, 'Table menu')
  for (const name of names) {
    if (IN_MENU.includes(name)) {
      await button(page, name).or(menu).first().waitFor()
      if (!(await button(page, name).isVisible())) await menu.click()
    }
    await button(page, name).click()
  }
}

export const usableCards = (page) =>
  page
    .getByRole('group', { name: /^Your (hand|face-up cards|face-down cards)$/ })
    .getByRole('button', { disabled: false })

const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' }
const RANKS = { T: '10', J: 'jack', Q: 'queen', K: 'king', A: 'ace' }

export const cardName = ([rank, suit]) =>
  rank === 'X' ? `${suit === 'R' ? 'red' : 'black'} joker` : `${RANKS[rank] ?? rank} of ${SUITS[suit]}`
export const cardIn = (page, zone, card) =>
  group(page, zone)
    .getByRole('button', { name: new RegExp(`^${cardName(card)}`) })
    .first()

/** What the screen is asking of this player, or false while it asks nothing. Runs in the page. */
export function asked() {
  const has = (selector) => document.querySelector(selector) !== null
  if (has('.results, .lesson-end, .retry-result')) return 'over'
  if (has('.stale')) return false
  // Under some rules a whole hand goes face up, and leaves nothing to wait for.
  if (has('[data-action=ready]')) return 'ready'
  // A hand is drawn a moment after the rest of the table, once it has been measured.
  if (has('.own-hand:not(.empty)') && !has('.own-hand [data-key]')) return false
  if (has('[data-action=pick]')) return 'pick'
  if (has('[data-key][aria-disabled=false]') && has('[role=status] .mine')) return 'card'
  if (has('[data-action=draw][aria-disabled=false]')) return 'draw'
  return has('[data-action=pickUp][aria-disabled=false]') && 'pickUp'
}

/** Ways to make each kind of move. They always play the lowest set that fits, so games get to their ends. */
export function byPointer(how = 'click') {
  let taps = 0
  return {
    ready: (page) => button(page, 'Ready')[how](),
    draw: (page) => button(page, 'Draw')[how](),
    pick: (page) => page.locator('[data-action=pick]').first()[how](),
    async card(page) {
      // Head and foot by turns, since a second tap on one spot has to wait until it cannot be a double tap.
      const card = usableCards(page).first()
      const { width, height } = await card.boundingBox()
      await card[how]({ position: { x: width / 2, y: taps++ % 2 ? 6 : height - 6 } })
      const all = page.getByRole('button', { name: /^Play (both|all)/ })
      if (await all.isVisible()) await all[how]()
    },
    async pickUp(page) {
      await button(page, 'Pick up')[how]()
      const choices = page.getByRole('dialog').getByRole('button')
      if ((await choices.count()) > 0) await choices.first()[how]()
    },
  }
}

/** Presses a key until the page takes it. Nobody plays as fast as a test, so the first may pass for a slip. */
export async function strike(page, key) {
  const heard = await page.evaluateHandle(() => {
    const keys = []
    document.addEventListener('keydown', (event) => keys.push(event.key), { once: true })
    return keys
  })
  await expect(async () => {
    await page.keyboard.press(key)
    expect(await heard.jsonValue()).toHaveLength(1)
  }).toPass({ intervals: [50] })
}

/** Focus goes to the likeliest move by itself, so Enter is enough for cards. */
export const byKeyboard = {
  ready: (page) => strike(page, 'Enter'),
  draw: (page) => strike(page, 'd'),
  pick: (page) => strike(page, 'Enter'),
  async card(page) {
    await strike(page, 'Enter')
    if (await group(page, 'How many?').isVisible()) await page.keyboard.press('Enter')
  },
  async pickUp(page) {
    await strike(page, 'p')
    if (!(await page.getByRole('dialog').isVisible())) return
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
  },
}

/** Makes one move, and waits until the table shows it. Gives false once the game is over. */
export async function takeTurn(page, hands = byPointer()) {
  const move = await (await page.waitForFunction(asked, null, { timeout: 120_000 })).jsonValue()
  if (move === 'over') return false
  const lastLine = await page.evaluateHandle(() => document.querySelector('[role=log] p:last-child'))
  await hands[move](page)
  if (move === 'ready') await expect(button(page, 'Ready')).toBeHidden()
  else
    await page.waitForFunction((line) => document.querySelector('[role=log] p:last-child') !== line, lastLine)
  return true
}

/** Gives the number of moves made. */
export async function playToEnd(page, hands = byPointer()) {
  let moves = 0
  while (await takeTurn(page, hands)) moves++
  await expect(results(page)).toBeVisible()
  return moves
}
