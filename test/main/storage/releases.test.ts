import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { LATEST_VERSION } from '@core/base/file-header'
import { GameHistory } from '@core/library/history'
import { KeptProgress } from '@core/library/progress'
import { tableFormat } from '@core/library/saved-table'
import { textOf } from '@core/library/stored-file'
import { deviceIdOf } from '@core/party/guest-list'
import { tableKindSchema } from '@core/party/shared/policy'
import { readRuleSet } from '@core/rules/rules-file'
import { Copy } from '@main/backup/copy'
import { wifiCalls } from '@main/desktop/wifi-calls'
import { diskFolder } from '@main/storage/disk-folder'
import { EveningHistory } from '@core/library/evenings'
import { OwnerToken } from '@main/storage/owner-token'
import { readRecordFile } from '@main/storage/record-file'
import { BookFiles } from '@main/storage/regulars'
import { tableFile, tablePath } from '@main/storage/saved-table'
import { settingsFile } from '@main/storage/settings'
import { version as today } from '../../../package.json'
import { Client } from '../../support/client'
import { openHost, tempDir } from '../../support/hosts'

const noNotice = (notice) => expect.unreachable(JSON.stringify(notice))

/** A record is the same, but for its version, once it has been read. */
const current = (record) => ({ ...record, version: LATEST_VERSION })

/** Where a save of version 1 or 2 has a token, the table has the device that it names. */
function withDevices({ owner, backup, seats, waiting, former = [], settings, ...facts }) {
  const hashed = ({ token, ...holder }) => ({ ...holder, ...(token && { device: deviceIdOf(token) }) })
  return {
    ...facts,
    settings: { ...settings, open: false },
    owner: deviceIdOf(owner),
    ...(backup && { backup: hashed(backup) }),
    seats: seats.map(hashed),
    waiting: waiting.map(hashed),
    guestList: { former: former.map(({ token, wins, player }) => hashed({ token, wins, id: player })) },
  }
}

function expectTable(saved, stored) {
  const { format, version, port, record, held = null, ...facts } = stored
  expect(record.moves).not.toHaveLength(0)
  if (version === 3) return expect(JSON.parse(textOf(saved, tableFormat(stored.kind)))).toMatchObject(stored)
  expect(saved).toMatchObject({
    port,
    state: { ...withDevices(facts), tables: [{ match: { record: current(record) }, paused: held }] },
  })
}

/** Each token gives what it did, and from another device too, with no code. None of them is saved again. */
async function expectTokensToWork(dir, kind, stored) {
  const { address, resumed, ownerToken } = await openHost({ dataDir: dir, kind, notify: noNotice })
  expect([resumed, ownerToken]).toEqual([true, kind === 'serve' ? undefined : stored.owner])
  const { view } = await Client.greet(address, stored.owner, { from: '127.0.0.2', sealed: true })
  expect([view.id, view.you.owner, view.game.step]).toEqual([stored.id, true, stored.record.moves.length])
  for (const [seat, { id, token }] of stored.seats.entries()) {
    if (!token) continue
    const { view } = await Client.greet(address, token, { from: '127.0.0.2' })
    expect([view.you.id, view.game.own.seat]).toEqual([id, seat])
    expect(readFileSync(tablePath(dir, kind), 'utf8')).not.toContain(token)
  }
}

/** From version 3 on, the only token at hand is the window's own, which lies beside the save. */
async function expectToResume(dir, kind, stored) {
  const { address, resumed, ownerToken } = await openHost({ dataDir: dir, kind, notify: noNotice })
  const { view } = await Client.greet(address, ownerToken)
  expect([resumed, view.id, view.game.step]).toEqual([true, stored.id, stored.record.moves.length])
  if (kind !== 'serve') expect(deviceIdOf(ownerToken)).toBe(stored.owner)
}

// Electron's encryption where Linux has no keyring, which is how the fixture was written.
vi.mock('electron', async () => {
  const { createDecipheriv, pbkdf2Sync } = await import('node:crypto')
  function decryptString(bytes) {
    const cipher = createDecipheriv(
      'aes-128-cbc',
      pbkdf2Sync('peanuts', 'saltysalt', 1, 16, 'sha1'),
      ' '.repeat(16),
    )
    return Buffer.concat([cipher.update(bytes.subarray('v10'.length)), cipher.final()]).toString()
  }
  return { safeStorage: { decryptString } }
})

/** How each kind of file is opened, and found whole. The first whose pattern fits a path is its own. */
const OPENERS = [
  [
    /^tables.backup\.json$/,
    (dir, stored) => {
      const token = stored.backup.token ?? readFileSync(join(dir, 'backup-token.txt'), 'utf8').trim()
      expectTable(new Copy(dir, { table: stored.id, token }, noNotice).saved, { ...stored, kind: 'hosted' })
    },
  ],
  [
    /^tables/,
    async (dir, stored, path) => {
      const kind = basename(path, '.json')
      expectTable(tableFile(dir, kind, noNotice).read(), stored)
      // Its copies would be looked for first, at ports that are no longer this table's.
      if (stored.lineage)
        writeFileSync(
          join(dir, path),
          JSON.stringify({ ...stored, lineage: { ...stored.lineage, addresses: [] } }),
        )
      await (stored.version < 3 ? expectTokensToWork : expectToResume)(dir, kind, stored)
    },
  ],
  [
    /^tokens/,
    (dir, { token }, path) => {
      const kind = basename(path, '.json')
      expect(new OwnerToken(dir, kind, noNotice).of(tableFile(dir, kind, noNotice).read())).toBe(token)
    },
  ],
  [
    /^regulars\.json$/,
    (dir, { changes, evenings }) => {
      const book = new BookFiles(dir, noNotice)
      expect(book.read()).toMatchObject({ changes, damaged: [] })
      const exported = JSON.parse(book.exported()).evenings.map(({ id }) => id)
      expect(exported).toEqual(expect.arrayContaining(evenings.map(({ id }) => id)))
    },
  ],
  [
    /^wifi\.json$/,
    (dir) =>
      expect(wifiCalls(dir, noNotice).keptWifi()).toEqual({ name: 'Cellar', password: 'not a real one' }),
  ],
  [
    /^history/,
    (dir, { kept, ...record }, path) => {
      const history = new GameHistory(diskFolder(dir), noNotice)
      const { games, damaged } = history.list()
      const game = games.find(({ file }) => join('history', file) === path)
      expect({ game, damaged }).toMatchObject({ game: { ...kept, players: record.players }, damaged: [] })
      expect(history.read(game.file).value.match.record).toMatchObject(current(record))
    },
  ],
  [
    /^evenings/,
    (dir, { format, version, ...evening }) =>
      expect(
        new EveningHistory(diskFolder(dir), noNotice).list().find(({ table }) => table === evening.table),
      ).toMatchObject(evening),
  ],
  [
    /^progress\.json$/,
    (dir, { format, version, ...progress }) =>
      expect(new KeptProgress(diskFolder(dir), noNotice).current).toMatchObject(progress),
  ],
  [
    /^settings\.json$/,
    (dir, { preferences, window }) => {
      const settings = settingsFile(dir, noNotice).read()
      expect(settings).toMatchObject({ preferences, window })
      expect(settings.preferences.ruleSets.map((file) => readRuleSet(file).ok)).toEqual([true])
    },
  ],
  [
    /^rules\.json$/,
    (_, stored) =>
      expect(readRuleSet(stored).value).toMatchObject({ name: stored.name, rules: stored.rules }),
  ],
  [
    /^unfinished-game\.json$/,
    (dir, stored, path) =>
      expect(readRecordFile(join(dir, path)).value.record).toMatchObject(current(stored)),
  ],
]

// Each folder was written by that release's app. Later releases must open all of it, whole.
describe.each(readdirSync('test/fixtures').filter((name) => name.startsWith('release-')))('%s', (release) => {
  const folder = join('test/fixtures', release)
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.json'))

  test.each(paths)('%s', async (path) => {
    const dir = tempDir()
    cpSync(folder, dir, { recursive: true })
    const [, open] = OPENERS.find(([pattern]) => pattern.test(path))
    await open(dir, JSON.parse(readFileSync(join(dir, path), 'utf8')), path)
  })
})

test('this release has a fixture of every kind of file and table', () => {
  const paths = readdirSync(`test/fixtures/release-${today.replace(/\.\d+$/, '')}`, { recursive: true })
  const files = paths.filter((path) => path.endsWith('.json'))
  expect(OPENERS.filter(([pattern]) => !files.some((path) => pattern.test(path)))).toEqual([])
  const savedKinds = tableKindSchema.options.filter((kind) => kind !== 'practice')
  expect(files).toEqual(expect.arrayContaining(savedKinds.map((kind) => join('tables', `${kind}.json`))))
})
