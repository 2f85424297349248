// `npm run package`: builds the app for this system into dist/. Further arguments go to electron-builder.
import './install.js'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildDeb } from './deb.js'
import { buildApp, runTool } from './run.js'
import { signingIn } from './signing.js'

const given = process.argv.slice(2)
const signing = signingIn(process.env)
for (const name of signing.unset) Reflect.deleteProperty(process.env, name)
const args = ['--config', 'build/electron-builder.yml', '--publish', 'never', ...signing.args]
const isLinux = process.platform === 'linux'

// On Linux, Electron can be had from the registries where its own download is out of reach.
const runtime =
  process.env.ELECTRON_OVERRIDE_DIST_PATH ||
  (isLinux && execFileSync('bash', ['.ci/electron-runtime'], { encoding: 'utf8' }).trim())
if (runtime) {
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim()
  console.error(`Packaging Electron ${version}, from ${runtime}`)
  args.push(`-c.electronDist=${runtime}`, `-c.electronVersion=${version}`)
}

buildApp()
runTool('electron-builder', [...args, ...given])
if (isLinux && !given.includes('--dir')) buildDeb()
