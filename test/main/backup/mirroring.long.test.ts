import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { FILE_LIMITS } from '@core/base/file-limits'
import { APP_ORIGIN, PING_MS } from '@core/host/shared/messages'
import { copyPath } from '@main/backup/copy'
import { HOLD_MS } from '@main/backup/feed'
import { KEEP_MS } from '@main/backup/standby'
import { SealableChannel } from '@main/lan/sealable-channel'
import { socketChannel } from '@main/lan/socket-channel'
import { tablePath } from '@main/storage/saved-table'
import { appAt, drained, eventually, makeBackup, standBy } from '../../support/backups'
import { backedUpParty, party, play } from './party'

/** What a host says to someone who comes for a copy, until it hangs up. */
async function askForCopy({ address }, token, options) {
  const socket = new WebSocket(`ws://${address}/backup`, options)
  const heard = []
  socket.on('open', () =>
    socket.send(JSON.stringify({ type: 'mirror', table: 'staged', token, port: 1, addresses: [] })),
  )
  socket.on('message', (data) => heard.push(data.toString()))
  socket.on('error', (error) => heard.push(error.message))
  await new Promise((closed) => socket.on('close', closed))
  return heard
}

describe('choosing a backup', () => {
  test('only the owner asks, and only another app', async () => {
    const { ann, bob } = await party()
    expect(ann.view.seats.map(({ canHost }) => canHost)).toEqual([undefined, true, undefined])
    const asking = (client, player) => client.ask({ type: 'askBackup', player })
    expect(await Promise.all([asking(bob, 2), asking(ann, 1), asking(ann, 3), asking(ann, 9)])).toEqual([
      'ownerOnly',
      'needsApp',
      'needsApp',
      'noSuchPlayer',
    ])
    expect([await ann.ask({ type: 'handOver' }), await bob.ask({ type: 'handOver' })]).toEqual([
      'noBackup',
      'ownerOnly',
    ])

    await asking(ann, 2)
    expect([ann.view.backupAsked, ann.view.backup]).toEqual([2, undefined])
    await bob.ask({ type: 'declineBackup' })
    expect(bob.view.backupAsked).toBeUndefined()
  })

  test('a copy goes to nobody who has not been asked, and to no page', async () => {
    const { host, ann } = await party()
    const dismissed = ['{"type":"dismissed"}']
    expect(await askForCopy(host, 'token-1')).toEqual(dismissed)
    await ann.ask({ type: 'askBackup', player: 2 })
    expect(await askForCopy(host, 'token-2')).toEqual(dismissed)
    for (const origin of [APP_ORIGIN, `http://${host.address}`])
      expect(await askForCopy(host, 'token-1', { origin })).toEqual(['Unexpected server response: 404'])
  })

  test('everyone sees who it is, and neither its window nor a log gets what the copy holds', async () => {
    const { host, ann, bob, backup } = await backedUpParty()
    await play(ann)
    await drained(bob)
    expect((await appAt(host)).view.backup).toMatchObject({ player: 2, status: 'inStep' })

    const { game } = host.party.state.tables[0].match
    const hidden = [
      ...game.deck,
      ...game.seats.flatMap(({ faceDown }) => faceDown),
      ...game.seats[2].hand.slice(-1),
    ]
    const secrets = [
      'token-0',
      'token-2',
      host.party.state.lineage.seal,
      host.party.state.guestList.keys[0].secretKey,
      ...hidden.map((card) => `"${card}"`),
    ]
    const told = JSON.stringify(bob.inbox.map((message) => ({ ...message, steps: [] })))
    expect(secrets.filter((secret) => told.includes(secret))).toEqual([])
    expect([...host.logged, ...backup.logged].join()).not.toContain('token-')

    await backup.clock.advance(KEEP_MS)
    expect(JSON.parse(readFileSync(copyPath(backup.dataDir), 'utf8')).record).toEqual(
      host.party.state.tables[0].match.record,
    )
    expect(existsSync(tablePath(backup.dataDir, 'hosted'))).toBe(false)
  })

  test.each([
    ['is dismissed', ({ ann }) => ann.ask({ type: 'askBackup', player: null })],
    ['leaves', ({ bob }) => bob.ask({ type: 'leave' })],
  ])('a backup that %s throws its copy away', async (_, act) => {
    const { backup, ...people } = await backedUpParty()
    await act(people)
    await eventually(() => backup.status === null)
    await people.ann.until(() => !people.ann.view.backup)
    expect(existsSync(copyPath(backup.dataDir))).toBe(false)
  })

  test('its feed shows nothing of the save to someone who records it, as a script’s plain one does', async () => {
    const { host, ann, bob, backup } = await backedUpParty()
    await play(ann)
    const recorded = Buffer.concat(backup.cable.recorded).toString('latin1')
    const { code } = host.party.state.guestList
    expect(recorded.length).toBeGreaterThan(5000)
    expect(['"deck"', code, 'token-1'].filter((secret) => recorded.includes(secret))).toEqual([])

    await backup.standby.end()
    const script = new WebSocket(`ws://${host.address}/backup`)
    await once(script, 'open')
    script.send(JSON.stringify({ type: 'mirror', table: 'staged', token: bob.token, port: 1, addresses: [] }))
    const [save, isBinary] = await once(script, 'message')
    expect([isBinary, JSON.parse(save).party.code, String(save).includes('token-')]).toEqual([
      true,
      code,
      false,
    ])
  })

  test('the question to a second person can be withdrawn, and the backup stays', async () => {
    const { host, ann } = await backedUpParty()
    await appAt(host, 'token-2')
    await ann.ask({ type: 'askBackup', player: 3 })
    await ann.ask({ type: 'askBackup', player: 2 })
    expect([ann.view.backupAsked, ann.view.backup.player]).toEqual([undefined, 2])
    expect(await askForCopy(host, 'token-2')).toEqual(['{"type":"dismissed"}'])
  })

  test('a backup stays until the next has accepted', async () => {
    const { host, ann, backup } = await backedUpParty()
    const cat = await appAt(host, 'token-2')
    await ann.ask({ type: 'askBackup', player: 3 })
    expect(ann.view.backup).toMatchObject({ player: 2, status: 'inStep' })
    await makeBackup(host, ann, cat)
    await ann.until(() => ann.view.backup.player === 3 && ann.view.backup.status === 'inStep')
    await eventually(() => backup.status === null)
  })
})

describe('keeping in step', () => {
  test('a move is shown and answered only once the backup has it', async () => {
    const { ann, cat, backup, step } = await backedUpParty()
    backup.cable.stop('back')
    let isAnswered = false
    const playing = play(ann).then(() => (isAnswered = true))
    await eventually(() => backup.cable.isHolding('back'))
    await Promise.all([ann, cat].map(drained))
    expect([ann.view.game.step, cat.view.game.step, isAnswered]).toEqual([step, step, false])

    backup.cable.resume('back')
    await playing
    expect([ann.view.game.step, ann.view.backup.status]).toEqual([step + 1, 'inStep'])
  })

  test('a slow backup is waited for once, is shown as behind, and catches up', async () => {
    const { host, ann, bob, backup, step } = await backedUpParty()
    backup.cable.stop('out')
    const playing = play(ann)
    await eventually(() => backup.cable.isHolding('out'))
    await host.clock.advance(HOLD_MS)
    await playing
    await bob.until(() => bob.view.backup.status === 'behind')
    // The clock stands still from here on, so anything that waited would wait for ever.
    expect(await bob.ask({ type: 'pause', paused: true })).toBeNull()

    backup.cable.resume('out')
    await bob.until(() => bob.view.backup.status === 'inStep')
    await backup.clock.advance(KEEP_MS)
    const copy = JSON.parse(readFileSync(copyPath(backup.dataDir), 'utf8'))
    expect([copy.record.moves.length, copy.held]).toEqual([step + 1, { player: 2 }])
  })

  test('a backup that goes silent between moves is shown as behind', async () => {
    const { host, ann, backup } = await backedUpParty()
    backup.cable.stop('out')
    await host.clock.advance(2 * PING_MS)
    await ann.until(() => ann.view.backup.status === 'behind')
    expect(await play(ann)).toBeNull()
  })

  test('a backup that has gone holds nothing up', async () => {
    const { ann, backup } = await backedUpParty()
    backup.cable.stop('out')
    const playing = play(ann)
    await eventually(() => backup.cable.isHolding('out'))
    backup.cable.cut()
    expect(await playing).toBeNull()
    await ann.until(() => ann.view.backup.status === 'behind')
  })
})

test('a received save is checked like any file, and one that fails leaves the last good copy', async () => {
  const { host } = await backedUpParty()
  const good = JSON.parse(readFileSync(tablePath(host.dataDir, 'hosted'), 'utf8'))
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  onTestFinished(() => server.close())
  await once(server, 'listening')
  const place = { address: `127.0.0.1:${server.address().port}`, table: 'staged', token: 'token-1' }
  const changed = (changes) => JSON.stringify({ ...good, ...changes })

  for (const [bad, status] of [
    ['{"format":', 'unreadable'],
    [changed({ id: 'another' }), 'unreadable'],
    [changed({ version: 99 }), 'unreadable'],
    [changed({ name: 'x'.repeat(FILE_LIMITS.storedTextLength + 1) }), 'unreadable'],
    [
      changed({ record: { ...good.record, moves: [...good.record.moves, { seat: 1, type: 'draw' }] } }),
      'unreadable',
    ],
    [`${changed({}).slice(0, -1).padEnd(FILE_LIMITS.bytes)}}`, 'unreadable'],
    [' '.repeat(1.5 * FILE_LIMITS.bytes), 'hostLost'],
  ]) {
    const connected = once(server, 'connection')
    const backup = await standBy(place)
    const [socket] = await connected
    const channel = new SealableChannel(
      socketChannel(socket, () => {}),
      () => host.party.state,
    )
    let messages = 0
    channel.receive({ onMessage: () => messages++, onClose() {} })
    await eventually(() => messages === 1)
    channel.send(changed({}))
    channel.send(bad)
    await eventually(() => messages === 3 || backup.status === 'hostLost')
    if (status === 'unreadable') await backup.clock.advance(KEEP_MS)
    expect(backup.status).toBe(status)
    expect(JSON.parse(readFileSync(copyPath(backup.dataDir), 'utf8'))).toEqual({
      ...good,
      port: expect.any(Number),
    })
  }
})
