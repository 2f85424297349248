import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { startServe } from '../support/serve'
import { expect, test } from './support/fixtures'
import { turnOn } from './support/party'
import { button, press, takeTurn } from './support/player'

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

// Installing from a git URL fetches every build tool and then builds.
test.setTimeout(480_000)

const SOURCES = {
  // From a copy, since packing builds, and other tests are using out/. Its name has upset builds before.
  tarball(parent) {
    const dir = join(parent, 'Tens & Twos')
    for (const file of run('.', 'git', 'ls-files').trim().split('\n')) cpSync(file, join(dir, file))
    run(dir, 'ln', '-s', resolve('node_modules'))
    run(dir, 'npm', 'pack')
    return join(
      dir,
      readdirSync(dir).find((file) => file.endsWith('.tgz')),
    )
  },
  'git URL': () => `git+${pathToFileURL('.')}`,
}

for (const [source, make] of Object.entries(SOURCES)) {
  test(`installed from a ${source}, serve hosts a game that a browser plays against a bot`, async ({
    newDataDir,
    openBrowser,
    undo,
  }) => {
    const home = newDataDir()
    writeFileSync(join(home, 'package.json'), '{}')
    run(home, 'npm', 'install', '--prefer-offline', make(newDataDir()))
    for (const unwanted of ['electron', 'vue', 'vite', 'tens-and-twos/src'])
      expect(existsSync(join(home, 'node_modules', unwanted))).toBe(false)

    const serve = await startServe({ cli: join(home, 'node_modules/.bin/tens-and-twos') })
    undo(() => serve.stop())
    const page = await openBrowser(serve.url, { reducedMotion: 'reduce' })
    await page.getByRole('textbox', { name: 'Your name' }).fill('Fox')
    for (const name of ['Join', 'Add bot']) await button(page, name).click()
    await page.getByRole('combobox', { name: 'Level of Otter' }).selectOption('Expert')
    await page.getByRole('radio', { name: 'Instant' }).click()
    await turnOn(page, 'Hints')
    await button(page, 'Start game').click()
    for (let turn = 0; turn < 3; turn++) await takeTurn(page)
    await expect(page.getByRole('status')).toHaveText(/^Your turn/)
    await press(page, 'Hint')
    await expect(page.getByRole('note')).toContainText('Master would')
    await expect(page.getByRole('log')).toContainText('Otter')
  })
}
