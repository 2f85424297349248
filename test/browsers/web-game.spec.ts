import { expect } from '../e2e/support/fixtures'
import { savedTable, stageTable } from '../e2e/support/stage'
import { QUICK, storedFile, WEB_FIXTURES } from '../e2e/support/web'
import { positionWhere } from '../support/positions'
import { CURRENT_BROWSERS, faultsIn, noteFaults, test as base } from './drivers'
import { find, nearTheEnd, playToEnd, press } from './player'

const test = base.extend(WEB_FIXTURES)

/** Runs in the page. */
function store(preferences, save) {
  localStorage.setItem('tens-and-twos/preferences', JSON.stringify(preferences))
  const opening = indexedDB.open('tens-and-twos')
  opening.onupgradeneeded = () => opening.result.createObjectStore('files').put(save, 'tables/solo.json')
  return new Promise((stored) => (opening.onsuccess = () => stored(opening.result.close())))
}

for (const [name, browser] of Object.entries(CURRENT_BROWSERS)) {
  test(`${name} finishes a web game against Master after its host has gone, and keeps it`, async ({
    drive,
    site,
    newDataDir,
  }) => {
    const dataDir = newDataDir()
    const match = positionWhere('tens-and-twos', 2, nearTheEnd)
    stageTable(dataDir, 'solo', { match, level: 'master' })
    const driver = await drive(browser)
    await driver.get(`${site.url}favicon.svg`)
    await driver.executeScript(store, QUICK, JSON.stringify(savedTable(dataDir, 'solo')))
    await driver.get(site.url)
    await expect
      .poll(() => driver.executeScript('return Boolean(navigator.serviceWorker.controller)'))
      .toBe(true)
    site.stop()
    // A new visit: the reload of Firefox's driver is a forced one, which passes the service worker by.
    await driver.get(site.url)
    await driver.executeScript(noteFaults)

    await press(driver, '.resume')
    await playToEnd(driver)
    expect(await faultsIn(driver)).toEqual([])
    await driver.get(site.url)
    await find(driver, '.results')
    const { record } = await driver.executeScript(storedFile, 'tables/solo.json')
    expect(record.moves.slice(match.record.moves.length).map(({ seat }) => seat)).toContain(1)
    expect(await driver.executeScript(storedFile, 'history-index.json')).toHaveLength(1)
  })
}
