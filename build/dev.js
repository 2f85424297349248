// `npm run dev`: electron-vite does not download Electron by itself, and fails if it is not there.
import './install.js'
import { electronPath, mustSkipSandbox } from './electron.js'
import { run } from './run.js'

const electron = electronPath()
if (!electron) {
  console.error('Electron could not be downloaded. See "Electron" in docs/contributing.md.')
  process.exit(1)
}
process.env.ELECTRON_EXEC_PATH = electron
run('electron-vite', ['dev', ...(mustSkipSandbox ? ['--noSandbox'] : []), ...process.argv.slice(2)])
