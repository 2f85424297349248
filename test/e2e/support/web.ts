import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sirv from 'sirv'
import { button } from './player'

const SUB_FOLDER = 'games/cards'
export const QUICK = { botSpeed: 'instant', tips: false, reduceMotion: true }

/** Fixtures for the web game, to be given to `test.extend`. */
export const WEB_FIXTURES = {
  webBuild: [
    async ({}, use) => {
      const dir = mkdtempSync(join(tmpdir(), 'tens-and-twos-web-'))
      execFileSync('npm', ['run', '-s', 'build:web', '--', '--logLevel', 'error', '--outDir', dir])
      await use(dir)
      rmSync(dir, { recursive: true })
    },
    { scope: 'worker' },
  ],

  /** A plain static host, with the game in a sub-folder and nothing anywhere else. */
  site: async ({ webBuild, newDataDir, undo }, use) => {
    const root = newDataDir()
    const dir = join(root, SUB_FOLDER)
    cpSync(webBuild, dir, { recursive: true })
    const server = createServer(sirv(root, { dev: true }))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const stop = () => void server.close().closeAllConnections()
    undo(stop)
    const edit = (file, change) =>
      writeFileSync(join(dir, file), change(readFileSync(join(dir, file), 'utf8')))
    await use({
      url: `http://127.0.0.1:${server.address().port}/${SUB_FOLDER}/`,
      stop,
      /** Publishes a version whose page has this mark, as a new build with a changed page would. */
      publish(mark) {
        edit('index.html', (page) => page.replace('<html', `<html data-version="${mark}"`))
        edit('sw.js', (script) => script.replace(/(url:"index\.html",revision:")/, `$1${mark}`))
      },
    })
  },
}

export const readyForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller)

/** A file that the web game has stored. Runs in the page. */
export function storedFile(name) {
  return new Promise((resolve) => {
    indexedDB.open('tens-and-twos').onsuccess = ({ target: { result: database } }) => {
      database.transaction('files').objectStore('files').get(name).onsuccess = ({ target }) => {
        database.close()
        resolve(JSON.parse(target.result ?? 'null'))
      }
    }
  })
}

export const stored = (page, name) => page.evaluate(storedFile, name)

/** What only the web game shows. Each step goes on from the one before. */
export const WEB_SCENES = {
  'web-home': (page) => page.getByText('To host a party').waitFor(),
  async 'web-history'(page) {
    await button(page, 'History').click()
    await importFile(page, { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{}') })
    await page.getByText('notes.json').waitFor()
  },
  async 'web-other-tab'(page) {
    await (await page.context().newPage()).goto(page.url())
    await page.bringToFront()
    await button(page, 'Play here instead').waitFor()
  },
}

export async function importFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()])
  await chooser.setFiles(file)
}
