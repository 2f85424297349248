import { expect } from '../e2e/support/fixtures'
import { savedTable } from '../e2e/support/stage'
import { positionWhere } from '../support/positions'
import { CURRENT_BROWSERS, faultsIn, test } from './drivers'
import { find, nearTheEnd, playToEnd, press, sitDown } from './player'

for (const [name, browser] of Object.entries(CURRENT_BROWSERS)) {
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
