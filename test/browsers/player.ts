import { By, until } from 'selenium-webdriver'
import { expect } from '../e2e/support/fixtures'
import { asked } from '../e2e/support/player'
import { TABLE_ID, tokenOf } from '../e2e/support/stage'
import { inTurn } from '../support/positions'
import { visit } from './drivers'

/** Seat 0 has still to play from the hand, the face-up cards and the face-down ones. */
export const nearTheEnd = (view, { seats: [mine, other] }) =>
  inTurn(view) && view.deck === 0 && mine.hand.length === 1 && mine.faceUp.length > 0 && other.hand.length > 2

const waitFor = (driver, script, ...values) =>
  driver.wait(() => driver.executeScript(script, ...values), 60_000, undefined, 25)

export const find = (driver, selector) =>
  driver.wait(until.elementLocated(By.css(selector)), 60_000, undefined, 25)

/** A real click, which a shield may be in the way of for a moment. */
export const press = (driver, selector) =>
  expect(async () => (await find(driver, selector)).click()).toPass({ intervals: [50], timeout: 60_000 })

const seats = [{ table: TABLE_ID, token: tokenOf(0) }]
export const TAKE_SEAT = `localStorage.setItem('tens-and-twos/preferences', '${JSON.stringify({ seats })}')`

/** Opens the table as the browser that holds seat 0. */
export async function sitDown(driver, url) {
  await driver.get(`${url}/favicon.svg`)
  await driver.executeScript(TAKE_SEAT)
  await visit(driver, url)
}

/** What to press next, for each thing that the screen can ask. Runs in the page. */
export function nextControl(move) {
  const wanted = [
    '[data-choice] button:last-child',
    '[role=dialog] .cards button, [role=dialog] .primary',
    move === 'card' ? '[data-key][aria-disabled=false]' : `[data-action=${move}]`,
  ]
  return wanted.map((selector) => document.querySelector(selector)).find(Boolean)
}

/** Plays the lowest set that fits until the game is over. `beforePress` hears what is asked each time. */
export async function playToEnd(driver, beforePress = async () => {}) {
  for (let presses = 0; presses < 5000; presses++) {
    const move = await waitFor(driver, asked)
    if (move === 'over') return
    await beforePress(move)
    // The table may have moved on, or be shielded. The next round looks again.
    try {
      await (await driver.executeScript(nextControl, move))?.click()
    } catch (fault) {
      if (!/^(StaleElementReference|ElementClickIntercepted|ElementNotInteractable)Error$/.test(fault.name))
        throw fault
    }
  }
  throw new Error('The game does not end.')
}
