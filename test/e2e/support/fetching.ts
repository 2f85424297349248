import { expect } from '@playwright/test'

const inFlight = new WeakMap()

/** Follows the files that a page fetches as it needs them, such as its portraits. */
export function followFetching(page) {
  const requests = new Set()
  inFlight.set(page, requests)
  page.on('request', (request) => request.url().includes('/assets/') && requests.add(request))
  page.on('requestfinished', (request) => requests.delete(request))
  page.on('requestfailed', (request) => requests.delete(request))
  // A page that has been left may never report on its requests.
  page.on('response', (response) => response.request().isNavigationRequest() && requests.clear())
}

const drawTwice = () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))

/**
 * Waits until these pages have the files for what they show, so that stopping their host cuts none off. Playwright's
 * `networkidle` cannot tell: it is reached once for each load, whatever is fetched afterwards.
 */
export async function finishFetching(...pages) {
  for (const page of pages) {
    const requests = inFlight.get(page)
    // A file that has just come may ask for another when it is drawn.
    await expect(async () => {
      expect(requests.size).toBe(0)
      await page.evaluate(drawTwice)
      expect(requests.size).toBe(0)
    }).toPass({ timeout: 120_000 })
  }
}
