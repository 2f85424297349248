import { expect } from '../e2e/support/fixtures'
import { savedTable } from '../e2e/support/stage'
import { inTurn, positionWhere } from '../support/positions'
import { faultsIn, firefox, test, WEBKIT } from './drivers'
import { find, playToEnd, press, sitDown } from './player'

const BROWSERS = { Firefox: firefox('/usr/bin/firefox-esr', process.env.DRIVER), WebKit: WEBKIT }

/** Seat 0 has still to play from the hand, the face-up cards and the face-down ones. */
const nearTheEnd = (view, { seats: [mine, other] }) =>
  inTurn(view) && view.deck === 0 && mine.hand.length === 1 && mine.faceUp.length > 0 && other.hand.length > 2

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays a game out and deals the next, with no secure context`, async ({
    drive,
    serveApart,
  }) => {
    const match = positionWhere('tens-and-twos', 2, nearTheEnd)
    const [driver, serve] = await Promise.all([drive(browser), serveApart({ match })])
    await sitDown(driver, serve.url)
    await playToEnd(driver)
    const made = savedTable(serve.dataDir, 'serve').record.moves.slice(match.record.moves.length)
    expect(made.filter(({ seat }) => seat === 0).map((move) => move.type)).toEqual(
      expect.arrayContaining(['play', 'flip']),
    )

    await press(driver, '.results .primary')
    await find(driver, '.own-hand [data-key]')
    await expect.poll(() => savedTable(serve.dataDir, 'serve').gameNumber).toBe(2)
    expect(await faultsIn(driver)).toEqual([])
  })
}
