// `npm start`: installs, builds, and opens the app. Where no window can open, it hosts for browsers instead.
import './install.js'
import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { hasDisplay } from './display.js'
import { run } from './run.js'

const DOWNLOAD_MS = 10 * 60_000

/** @returns {string | null} Electron's executable, downloaded if need be. */
function electronPath() {
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    const download = spawnSync(process.execPath, ['node_modules/electron/install.js'], {
      stdio: ['ignore', 2, 'ignore'],
      timeout: DOWNLOAD_MS,
    })
    if (download.status !== 0) return null
  }
  const path = createRequire(import.meta.url)('electron')
  return existsSync(path) ? path : null
}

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
      console.error('Electron could not start. See "If the app does not open" in docs/playing.md.')
    process.exit(code ?? 1)
  })
  process.on('SIGINT', () => child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
}

run(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel', 'error'], 2)

const electron = hasDisplay() ? electronPath() : null
if (electron) {
  // Chromium will not start as root with its sandbox on.
  handOver(electron, ['.', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])])
} else {
  const cause = hasDisplay() ? 'Electron could not be downloaded' : 'There is no display'
  console.error(`${cause}, so this hosts a table for browsers instead of opening the app.`)
  handOver(process.execPath, ['out/main/cli.js', 'serve'])
}
