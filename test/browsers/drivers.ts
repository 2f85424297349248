// Playwright drives only its own builds of Firefox and WebKit, so the real ones are driven through WebDriver.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Builder } from 'selenium-webdriver'
import { Command } from 'selenium-webdriver/lib/command.js'
import { findFreePort } from 'selenium-webdriver/net/portprober.js'
import { expect, test as base } from '../e2e/support/fixtures'
import { stageTable } from '../e2e/support/stage'
import { startServe } from '../support/serve'

const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
}

export const firefox = (binary, driverDir) => ({
  command: (port) => [`${driverDir}/geckodriver`, '--host', '127.0.0.1', '--port', port],
  capabilities: {
    browserName: 'firefox',
    'moz:firefoxOptions': { binary, args: ['-headless'], prefs: QUIET_FIREFOX },
  },
})

const WEBKIT = {
  command: (port) => ['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
  capabilities: { browserName: 'MiniBrowser' },
  env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
}

export const CURRENT_BROWSERS = {
  Firefox: firefox('/usr/bin/firefox-esr', process.env.DRIVER),
  WebKit: WEBKIT,
}

/** Runs in the page. */
export function noteFaults() {
  window.faults = []
  addEventListener('error', (event) => window.faults.push(event.message))
  addEventListener('unhandledrejection', (event) => window.faults.push(String(event.reason)))
  addEventListener('securitypolicyviolation', (event) => window.faults.push(event.violatedDirective))
  // Vue reports what a component throws here.
  console.error = (...said) => window.faults.push(said.join(' '))
}

export async function visit(driver, url) {
  await driver.get(url)
  await driver.executeScript(noteFaults)
  expect(await driver.executeScript('return isSecureContext')).toBe(false)
}

export const faultsIn = (driver) => driver.executeScript('return faults')

/** Sizes the page in an old Firefox. No window goes as narrow as a phone, so the page is confined within it. */
export async function resize(driver, { width, height }) {
  const setContext = (context) => driver.execute(new Command('setContext').setParameter('context', context))
  driver.getExecutor().defineCommand('setContext', 'POST', '/session/:sessionId/moz/context')
  await driver.manage().window().setRect({ width: 2000, height: 1300 })
  await setContext('chrome')
  const size = `min-width: ${width}px; max-width: ${width}px; min-height: ${height}px; max-height: ${height}px`
  await driver.executeScript('gBrowser.selectedBrowser.style.cssText = arguments[0]', size)
  await setContext('content')
  await expect.poll(() => driver.executeScript('return [innerWidth, innerHeight]')).toEqual([width, height])
}

export const test = base.extend({
  /** Starts a program with a home of its own, and no proxy or other setting of this machine's. */
  launch: async ({ undo, newDataDir }, use) =>
    use(async ([program, ...args], wanted) => {
      const { PATH, DISPLAY, XAUTHORITY } = process.env
      const env = { PATH, DISPLAY, XAUTHORITY, HOME: newDataDir(), ...wanted }
      const child = spawn(program, args, { env, stdio: 'ignore', detached: true })
      await once(child, 'spawn')
      // The whole group, since a driver that is stopped leaves its browser running.
      undo(() => child.exitCode ?? Promise.all([once(child, 'exit'), process.kill(-child.pid, 'SIGKILL')]))
    }),

  drive: async ({ undo, launch }, use) =>
    use(async ({ command, capabilities, env }) => {
      const port = String(await findFreePort('127.0.0.1'))
      await launch(command(port), env)
      const address = `http://127.0.0.1:${port}`
      await expect(() => fetch(`${address}/status`)).toPass({ intervals: [50], timeout: 30_000 })
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build()
      undo(() => driver.quit())
      return driver
    }),

  /** A real `serve` at a staged table, at the address that `apart` made. */
  serveApart: async ({ undo, newDataDir }, use) =>
    use(async (staging) => {
      const address = process.env.APART_ADDRESS
      if (!address)
        throw new Error('Run this through test/browsers/run, which gives it a network of its own.')
      const dataDir = newDataDir()
      stageTable(dataDir, 'serve', staging)
      const serve = await startServe({
        dataDir,
        inside: { prefix: [] },
        args: ['--host', address, '--port', '0'],
      })
      undo(() => serve.stop())
      return { ...serve, url: `http://${address}:${serve.port}` }
    }),
})
