import { existsSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ok } from '@core/base/result'
import { defaultPreferences } from '@core/library/shared/preferences'
import { copyPath } from '@main/backup/copy'
import { backupCalls, movedTable } from '@main/desktop/backup-calls'
import { eventually } from '../../support/backups'
import { tempDir } from '../../support/hosts'
import { KEY } from '../../support/tables'
import { party } from './party'

vi.stubEnv('TENS_AND_TWOS_HOST', '127.0.0.1')

/** What a window can call in an app that has just started, and all that it is told. */
function appIn(dataDir) {
  const told = []
  const calls = backupCalls({
    dataDir,
    log() {},
    notify: told.push.bind(told),
    onStatus: told.push.bind(told),
  })
  onTestFinished(() => calls.standDown(false))
  return { ...calls, told }
}

test('an app is the backup only once its user has accepted, and is so again after a restart', async () => {
  const { host, ann, bob } = await party()
  const place = { address: host.address, table: 'staged', token: bob.token }
  const dataDir = tempDir()
  const app = appIn(dataDir)
  await ann.ask({ type: 'askBackup', player: 2 })
  expect(await app.standBy(place, false)).toEqual(ok(false))

  // A second tap, and then a reload.
  expect(await Promise.all([app.standBy(place, true), app.standBy(place, true)])).toEqual([
    ok(true),
    ok(true),
  ])
  await eventually(() => app.told.length > 0)
  await app.standBy(place, false)
  await app.standDown(false)
  expect(app.told).toEqual(['mirroring', 'mirroring', null])
  expect(host.logged.filter((line) => line.endsWith('is the backup'))).toHaveLength(1)

  const restarted = appIn(dataDir)
  expect(await restarted.standBy({ ...place, table: 'another' }, false)).toEqual(ok(false))
  expect(await restarted.standBy(place, false)).toEqual(ok(true))
  await eventually(() => restarted.told.includes('mirroring'))
  await restarted.standDown(true)
  expect(existsSync(copyPath(dataDir))).toBe(false)
})

test('the window of a table that has moved is given its own seat’s token and no other', async () => {
  const { state } = (await party()).host.party
  const elsewhere = { table: 'another', token: 'kept' }
  const before = { ...defaultPreferences(), seats: [elsewhere] }
  const removal = { how: 'left', address: '10.0.0.2:21010', state, setAside: 'aside', token: 'token-0' }

  const moved = movedTable(removal, before)
  expect(moved.preferences.seats).toEqual([
    { table: 'staged', token: 'token-0', key: KEY.publicKey, player: 1 },
    elsewhere,
  ])
  expect(JSON.stringify(moved).match(/token-\d/g)).toEqual(['token-0'])
  expect(movedTable({ ...removal, state: { ...state, owner: 'a watcher' } }, before)).toMatchObject({
    isSeated: false,
    preferences: { seats: [{ token: 'token-0', player: undefined }, elsewhere], wayBack: null },
  })
})
