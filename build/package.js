// `npm run package`: builds the app for this system into dist/. Further arguments go to electron-builder.
import './install.js'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildApp, run } from './run.js'

const args = ['--config', 'build/electron-builder.yml', '--publish', 'never']

// Where Electron cannot be downloaded, neither can the installers' tools, so only the folder is built.
const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH
if (runtime) {
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim()
  args.push('--dir', `-c.electronDist=${runtime}`, `-c.electronVersion=${version}`)
}

// A .deb must name a home page. A build that has none to give says so, with a name that never resolves.
args.push(`-c.extraMetadata.homepage=${process.env.HOMEPAGE ?? 'https://tens-and-twos.invalid'}`)

buildApp()
run('electron-builder', [...args, ...process.argv.slice(2)])
