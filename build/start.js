// `npm start`: installs, builds, and opens the app. Where no window can open, it hosts for browsers instead.
import './install.js'
import { spawn } from 'node:child_process'
import { hasDisplay } from './display.js'
import { electronPath, mustSkipSandbox } from './electron.js'
import { buildApp } from './run.js'

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
function handOver(command, args) {
  const child = spawn(command, [...args, ...process.argv.slice(2)], { stdio: 'inherit' })
  child.on('exit', (code, signal) => {
    // How Chromium ends where it may not sandbox itself, as on Ubuntu 24.04.
    if (signal === 'SIGTRAP')
      console.error('Electron could not start. See "If the app does not open" in docs/install.md.')
    process.exit(code ?? 1)
  })
  // Windows tells the whole console of Ctrl+C, and passing it on there would kill the child before its goodbye.
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGBREAK']))
    process.on(signal, () => process.platform === 'win32' || child.kill(signal))
}

buildApp()

const electron = hasDisplay() ? await electronPath() : null
if (electron) {
  handOver(electron, ['.', ...(mustSkipSandbox ? ['--no-sandbox'] : [])])
} else {
  const cause = hasDisplay() ? 'Electron is missing' : 'There is no display'
  console.error(`${cause}, so this hosts a table for browsers instead of opening the app.`)
  handOver(process.execPath, ['out/main/cli.js', 'serve'])
}
