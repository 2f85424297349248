import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Where saves, settings and the log are kept. */
export function dataDir(chosen = process.env.TENS_AND_TWOS_DATA_DIR): string {
  return chosen ? resolve(chosen) : join(systemDataDir(), 'tens-and-twos')
}

function systemDataDir(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}
