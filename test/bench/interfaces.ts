// The three ways to see the game's screens, each opened afresh on a data folder, and a stopwatch for what happens in them.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { stageSettings, stageTable } from '../e2e/support/stage'

const PHONE_SLOWDOWN = 4
/** By then a screen has come to rest, as it has when a person presses something. */
export const REST_MS = 1000
const PREFERENCES = { name: 'Fox', tips: false, botSpeed: 'relaxed' }

/** Only the page's own thread can be slowed. A review's worker runs at full speed. */
async function slowDown(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: PHONE_SLOWDOWN })
}

/** Runs in the page. Gives the time by which something that matches the selector has been drawn. */
async function drawnAt(selector) {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame)
  await new Promise(requestAnimationFrame)
  return performance.now()
}

/** Milliseconds from pressing a control, or choosing an `option` of it, until `selector` has been drawn. */
export async function timeTo(control, selector, option) {
  await control.waitFor()
  await control.page().waitForTimeout(REST_MS)
  const watch = await control.page().evaluateHandle(`(${drawnAt})`)
  return control.evaluate(
    async (element, { watch, selector, option }) => {
      if (document.querySelector(selector)) throw new Error(`${selector} is there already.`)
      const start = performance.now()
      if (option)
        Object.assign(element, { value: option }).dispatchEvent(new Event('change', { bubbles: true }))
      else element.click()
      return (await watch(selector)) - start
    },
    { watch, selector, option },
  )
}

/** Call this before a page is opened. `loadTime` then gives how long it took to draw `selector`. */
const timeLoading = (page, selector) =>
  page.addInitScript(`window.loadTime = (${drawnAt})(${JSON.stringify(selector)})`)
export const loadTime = (page) => page.evaluate(() => window.loadTime)

/** Gives the web game the files of a data folder. */
async function storeFiles(page, url, dir) {
  const names = readdirSync(dir, { recursive: true }).filter((name) => statSync(join(dir, name)).isFile())
  await page.goto(`${url}icon.png`)
  await page.evaluate(
    (files) =>
      new Promise((stored) => {
        const opening = indexedDB.open('tens-and-twos')
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('files')
          for (const [name, text] of files) store.put(text, name)
        }
        opening.onsuccess = () => stored(opening.result.close())
      }),
    names.map((name) => [name, readFileSync(join(dir, name), 'utf8')]),
  )
}

/** `home(fill)` opens the first screen on a folder that `fill` stages, and `table(match)` sits at a game. */
export function interfaces({ launchApp, openBrowser, serveStaged, newDataDir, site }) {
  const withPage = (page) => ({ page, close: () => page.context().close() })
  const settings = { hints: true, botSpeed: 'relaxed' }
  const resuming = (home) => async (match) => {
    const opened = await home((dir) => stageTable(dir, 'solo', { match, settings }))
    await opened.page.getByRole('button', { name: 'Resume solo game' }).click()
    return opened
  }

  async function app(fill) {
    const dir = newDataDir()
    fill(dir)
    stageSettings(dir, PREFERENCES)
    const { app, page } = await launchApp(dir)
    return { page, close: () => app.close() }
  }

  async function web(fill) {
    const dir = newDataDir()
    fill(dir)
    const before = async (page) => {
      await storeFiles(page, site.url, dir)
      await timeLoading(page, 'main .primary')
    }
    const viewport = { width: 1280, height: 800 }
    return withPage(await openBrowser(site.url, { preferences: PREFERENCES, viewport, before }))
  }

  async function phoneAt(staging, options) {
    const serve = await serveStaged({ settings, ...staging })
    const before = (page) => Promise.all([slowDown(page), timeLoading(page, 'input.field')])
    const page = await openBrowser(serve.lanUrl, { preferences: PREFERENCES, before, ...options })
    return { page, close: () => page.context().close().then(serve.stop) }
  }

  return {
    app: { home: app, table: resuming(app) },
    web: { home: web, table: resuming(web) },
    phone: { lobby: phoneAt, table: (match) => phoneAt({ match }, { seat: 0 }) },
  }
}
