// Builds the app, then runs a command that opens windows: under Xvfb if there is no screen.
import { spawnSync } from 'node:child_process'
import { hasDisplay } from './display.js'

const display = hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24']

for (const [command = '', ...args] of [
  ['electron-vite', 'build', '--logLevel', 'error'],
  [...display, ...process.argv.slice(2)],
]) {
  const { status, error } = spawnSync(command, args, {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}
