import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'

const DOWNLOAD_MS = 10 * 60_000

/** @returns {string | null} Electron's executable, downloaded if need be. */
export function electronPath() {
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

/** Chromium will not start as root with its sandbox on. */
export const mustSkipSandbox = process.getuid?.() === 0
