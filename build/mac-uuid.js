// macOS grants Local Network access to an executable's UUID, which every app built on one Electron release shares.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const MACH_O_64 = 0xfeedfacf
const HEADER_BYTES = 32
const LC_UUID = 0x1b

/**
 * Gives a Mach-O executable a UUID that is the app's own, and the same in every release, so that a grant outlives an upgrade.
 *
 * @param {Buffer} executable
 * @param {string} appId
 * @returns {void}
 */
export function setUuid(executable, appId) {
  if (executable.readUInt32LE(0) !== MACH_O_64) throw new Error('The executable is no 64-bit Mach-O file.')
  const [processor, commands] = [executable.readUInt32LE(4), executable.readUInt32LE(16)]
  for (
    let command = 0, at = HEADER_BYTES;
    command < commands;
    command++, at += executable.readUInt32LE(at + 4)
  ) {
    if (executable.readUInt32LE(at) !== LC_UUID) continue
    return void createHash('sha256')
      .update(`${appId} ${processor}`)
      .digest()
      .copy(executable, at + 8, 0, 16)
  }
  throw new Error('The executable has no UUID.')
}

/**
 * electron-builder calls this before it signs.
 *
 * @param {import('electron-builder').AfterPackContext} context
 * @returns {void}
 */
export function afterPack({ electronPlatformName, appOutDir, packager: { appInfo } }) {
  if (electronPlatformName !== 'darwin') return
  const path = join(appOutDir, `${appInfo.productFilename}.app/Contents/MacOS`, appInfo.productFilename)
  const executable = readFileSync(path)
  setUuid(executable, appInfo.id)
  writeFileSync(path, executable)
}
