// `npm run dev`: electron-vite does not download Electron by itself, and fails if it is not there.
import './install.js'
import { electronPath, mustSkipSandbox } from './electron.js'
import { runTool } from './run.js'

const electron = await electronPath()
if (!electron) {
  console.error('See "Electron" in docs/contributing.md.')
  process.exit(1)
}
process.env.ELECTRON_EXEC_PATH = electron
runTool('electron-vite', ['dev', ...(mustSkipSandbox ? ['--noSandbox'] : []), ...process.argv.slice(2)])
