import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { windowOf } from '../e2e/support/debugging'
import { expect, test } from '../e2e/support/fixtures'
import { button, hand } from '../e2e/support/player'

const EXECUTABLES = {
  linux: 'dist/linux-unpacked/tens-and-twos',
  win32: 'dist/win-unpacked/Tens and Twos.exe',
  darwin: `dist/mac${process.arch === 'arm64' ? '-arm64' : ''}/Tens and Twos.app/Contents/MacOS/Tens and Twos`,
}

test('the package that was just built starts, and deals a hand', async ({ newDataDir, undo }) => {
  const env = { ...process.env, TENS_AND_TWOS_DATA_DIR: newDataDir(), TENS_AND_TWOS_HOST: '127.0.0.1' }
  // Linux's sandbox works only once the package has been installed, which the `deb` project tries.
  const flags = ['--remote-debugging-port=0', ...(process.platform === 'linux' ? ['--no-sandbox'] : [])]
  const app = spawn(EXECUTABLES[process.platform], flags, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  undo(() => app.kill() && once(app, 'exit'))
  const page = await windowOf(app)
  await button(page, 'Play solo').click()
  await expect(hand(page)).toHaveCount(3)
})
