import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const DOWNLOAD_MS = 10 * 60_000
const PROGRESS_MS = 1000

/** @returns {Promise<string | null>} Electron's executable, downloaded if need be. Where there is none, it says why. */
export async function electronPath() {
  const fault = process.env.ELECTRON_OVERRIDE_DIST_PATH ? null : await downloadFault()
  const path = fault ? null : createRequire(import.meta.url)('electron')
  if (path && existsSync(path)) return path
  console.error(fault ? `Electron could not be downloaded: ${fault}` : `There is no Electron at ${path}`)
  return null
}

/**
 * Electron's installer says nothing while it works, so it is given a temporary folder in which its download can be watched.
 *
 * @returns {Promise<string | null>} What went wrong, without its stack.
 */
function downloadFault() {
  const folder = mkdtempSync(join(tmpdir(), 'tens-and-twos-'))
  const env = { ...process.env, TMPDIR: folder, TEMP: folder }
  let told = ''
  const watch = setInterval(() => {
    const bytes = bytesIn(folder)
    const line = `Downloading Electron, which is needed only once: ${Math.round(bytes / 1e6)} MB`
    if (line === told || (told && bytes === 0)) return
    process.stderr.write(process.stderr.isTTY ? `\r${line}` : `${line}\n`)
    told = line
  }, PROGRESS_MS)

  return new Promise((resolve) => {
    const options = { env, timeout: DOWNLOAD_MS }
    execFile(process.execPath, ['node_modules/electron/install.js'], options, (error, _, stderr) => {
      clearInterval(watch)
      if (told && process.stderr.isTTY) console.error()
      rmSync(folder, { recursive: true, force: true })
      const ending = error?.killed ? 'it took more than ten minutes' : `it ended with code ${error?.code}`
      resolve(error && (stderr.replace(/^\s+at .*\n?/gm, '').trim() || ending))
    })
  })
}

/**
 * @param {string} folder
 * @returns {number} Nothing, if its files are being moved away.
 */
function bytesIn(folder) {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)
  } catch {
    return 0
  }
}

/** Chromium will not start as root with its sandbox on. */
export const mustSkipSandbox = process.getuid?.() === 0
