import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from 'vitest'
import { tempDir } from './support/hosts'

const { ELECTRON_OVERRIDE_DIST_PATH, ...env } = process.env

/** How to run one of the scripts in a project that has nothing but them and these files. */
function projectOf(files) {
  const cwd = join(tempDir(), 'Tens & Twos')
  cpSync('build', join(cwd, 'build'), { recursive: true })
  const project = { 'package.json': '{"type":"module"}', 'package-lock.json': '{"packages":{}}', ...files }
  for (const [path, text] of Object.entries(project)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    writeFileSync(join(cwd, path), text)
  }
  return { cwd, env: { ...env, DISPLAY: ':0', TENS_AND_TWOS_BUILT: '1' }, encoding: 'utf8' }
}

const runAmong = (files, ...args) => spawnSync(process.execPath, args, projectOf(files))

test('when Electron cannot be downloaded, npm start says why and hosts for browsers', () => {
  const files = {
    'node_modules/electron/install.js':
      "console.error(new Error('Response code 503').stack); process.exit(1)",
    'out/main/cli.js': 'console.log(process.argv.slice(2).join())',
  }
  expect(runAmong(files, 'build/start.js', '--new')).toMatchObject({
    status: 0,
    stdout: 'serve,--new\n',
    stderr: expect.stringContaining(
      'Electron could not be downloaded: Error: Response code 503\n' +
        'Electron is missing, so this hosts a table for browsers instead of opening the app.\n',
    ),
  })
})

test('npm start tells how Electron’s download is getting on', async () => {
  // The installer goes on until the test has seen its progress.
  const installer = `
    const { existsSync, writeFileSync } = await import('node:fs')
    writeFileSync((await import('node:os')).tmpdir() + '/electron.zip', Buffer.alloc(3e6))
    setInterval(() => existsSync('seen') && process.exit(1), 20)`
  const options = projectOf({ 'node_modules/electron/install.js': installer, 'out/main/cli.js': '' })
  const start = spawn(process.execPath, ['build/start.js'], options)
  for await (const line of createInterface(start.stderr)) if (line.endsWith('only once: 3 MB')) break
  writeFileSync(join(options.cwd, 'seen'), '')
  expect(await once(start, 'exit')).toEqual([0, null])
})

test('a tool runs with no shim or shell, and its arguments and exit code pass through', () => {
  const files = {
    'node_modules/echo/package.json': '{"bin":{"echo":"main.js"}}',
    'node_modules/echo/main.js': 'console.log(process.argv[2]); process.exit(3)',
  }
  expect(runAmong(files, 'build/tool.js', 'echo', '"a" & %b% $c')).toMatchObject({
    status: 3,
    stdout: '"a" & %b% $c\n',
  })
})

test.each(['start', 'dev', 'build', 'build:web', 'prepare', 'package', 'test', 'test:long'])(
  'npm run %s needs no program but Node',
  (script) =>
    expect(JSON.parse(readFileSync('package.json', 'utf8')).scripts[script]).toMatch(/^node [\w/. -]+$/),
)
