import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { fail, ok } from '@core/base/result'
import { inTermAfter } from '@core/party/backup'
import { copyPath } from '@main/backup/copy'
import { HAND_OVER_MS } from '@main/backup/mirror'
import { askRival } from '@main/backup/term-report'
import { seekSaved } from '@main/host/moving'
import { startHost } from '@main/host/start-host'
import { tablePath } from '@main/storage/saved-table'
import { appAt, drained, eventually, standBy, takeOver } from '../../support/backups'
import { Client } from '../../support/client'
import { dirWith, hostOptions, openHost } from '../../support/hosts'
import { inTurn, positionWhere } from '../../support/positions'
import { stagedTable } from '../../support/tables'
import { backedUpParty, byeTo, play } from './party'

const saveAt = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** Time passes for these hosts, with their clients answering every ping, until `check` holds. */
async function watching(hosts, clients, check) {
  await eventually(async () => {
    await Promise.all(hosts.map(({ clock }) => clock.advance(500)))
    await Promise.all(
      clients.map((client) => Promise.race([drained(client), client.closed()]).catch(() => {})),
    )
    return check()
  })
}

describe('handing over', () => {
  test.each(['hosted', 'serve'])(
    'a %s table goes on at the backup, with its seats and its game',
    async (kind) => {
      const { host, ann, bob, cat, backup, moved, step } = await backedUpParty({ kind })
      await play(ann)
      const before = ann.view
      expect(await ann.ask({ type: 'handOver' })).toBeNull()
      await Promise.all([ann, bob, cat].map((client) => client.closed()))
      const { address } = backup.host
      expect(before.backup.addresses).toEqual([address])
      expect([byeTo(ann), byeTo(cat)]).toEqual([
        { type: 'bye', reason: 'moved', detail: address },
        { type: 'bye', reason: 'moved', detail: address },
      ])

      const [annThere, bobThere] = [await appAt({ address }, ann.token), await appAt({ address }, bob.token)]
      expect(annThere.view).toMatchObject({
        id: 'staged',
        kind: 'hosted',
        term: 2,
        you: { id: 1, owner: false },
      })
      expect([annThere.view.game, annThere.view.evening]).toEqual([before.game, before.evening])
      expect([bobThere.view.you.owner, bobThere.view.backup]).toEqual([true, undefined])
      expect((await Client.greet(address, cat.token)).view.you.id).toBe(3)
      expect(moved).toMatchObject([{ how: 'handedOver', address }])
      expect(saveAt(moved[0].setAside).record.moves).toHaveLength(step + 1)
      expect(existsSync(copyPath(backup.dataDir))).toBe(false)

      await host.close()
      const next = await openHost({ kind, dataDir: host.dataDir })
      expect([next.resumed, next.party.state.rules.preset]).toEqual([false, 'idiot'])
    },
  )

  test('a bot plays for a host who has left, until they are back', async () => {
    const { host, bob, backup } = await backedUpParty()
    expect(await host.handOver()).toBe(true)
    expect((await appAt(backup.host, bob.token)).view.seats[0]).toMatchObject({
      level: null,
      cover: 'standIn',
    })
  })

  test('an owner who quits while it is under way waits for it, and has left', async () => {
    const { host, ann, cat, backup, moved } = await backedUpParty()
    backup.cable.stop('out')
    await ann.ask({ type: 'handOver' })
    expect([await ann.ask({ type: 'handOver' }), await cat.ask({ type: 'leave' })]).toEqual([
      'moving',
      'moving',
    ])
    const quitting = host.handOver()
    backup.cable.resume('out')
    expect([await quitting, moved.map(({ how }) => how)]).toEqual([true, ['left']])
    expect(backup.host.party.state.handedOver).toEqual([1])
  })

  test('a host that closes before it hears the answer keeps its save, and later finds the table', async () => {
    async function open(adopted) {
      backup.cable.stop('back')
      return ok((backup.host = await openHost({ kind: 'hosted', adopted, port: undefined })))
    }
    const { host, backup, moved } = await backedUpParty({ backup: { open } })
    const handing = host.handOver()
    await eventually(() => backup.host)
    backup.cable.cut()
    await host.close()
    expect([await handing, moved]).toEqual([false, []])
    expect(await seekSaved('hosted', hostOptions({ dataDir: host.dataDir }))).toMatchObject({
      how: 'gaveWay',
      address: backup.host.address,
    })
  })

  test('the old host carries on if the backup cannot open the table', async () => {
    const open = async () => fail({ code: 'saveInUse', pid: 1 })
    const { host, ann, moved } = await backedUpParty({ backup: { open } })
    expect(await host.handOver()).toBe(false)
    await ann.until(() => ann.view.backup.status === 'inStep')
    expect([await play(ann), moved]).toEqual([null, []])
  })

  test('or if it does not answer, and then it never takes over', async () => {
    const { host, ann, backup } = await backedUpParty()
    backup.cable.stop('out')
    await ann.ask({ type: 'handOver' })
    expect([ann.view.backup.status, await play(ann)]).toEqual(['takingOver', 'moving'])
    await host.clock.advance(HAND_OVER_MS)
    await ann.until(() => ann.view.backup.status === 'behind')
    expect(await play(ann)).toBeNull()

    backup.cable.resume('out')
    await eventually(() => backup.status === 'hostLost')
    expect(backup.host).toBeNull()
  })
})

describe('taking over', () => {
  test('is not possible while the host is in touch, and nobody is sent there yet', async () => {
    const { ann, backup } = await backedUpParty()
    expect([await backup.standby.takeOver(), backup.host]).toEqual([{ ok: true, value: false }, null])
    expect(await (await fetch(`http://${ann.view.backup.addresses[0]}/term/staged`)).json()).toBeNull()
  })

  test('works after the backup’s own app has been restarted, at the address that everyone knows', async () => {
    const { ann, bob, backup, step } = await backedUpParty()
    await play(ann)
    backup.cable.cut()
    await backup.standby.end()
    const place = { address: backup.cable.address, table: 'staged', token: bob.token }
    const { address, party } = await takeOver(await standBy(place, { dataDir: backup.dataDir }))
    expect([[address], party.state.tables[0].match.game.step]).toEqual([ann.view.backup.addresses, step + 1])
  })

  test('sets the backup’s own saved table aside, whole', async () => {
    const own = { ...stagedTable(positionWhere('classic', 2, inTurn), { kind: 'hosted' }), id: 'own' }
    const { backup } = await backedUpParty({ backup: { dataDir: dirWith(own) } })
    backup.cable.cut()
    expect(saveAt((await takeOver(backup)).setAside)).toMatchObject({
      id: 'own',
      record: own.tables[0].match.record,
    })
  })
})

describe('never two tables', () => {
  async function afterLoss() {
    const people = await backedUpParty()
    people.backup.cable.cut()
    return { ...people, heir: await takeOver(people.backup) }
  }

  test('an old host that is resumed finds the new one, and does not open', async () => {
    const { host, heir, moved, step } = await afterLoss()
    await host.close()
    const options = hostOptions({ kind: 'hosted', dataDir: host.dataDir, onMoved: (to) => moved.push(to) })
    expect(await startHost(options)).toEqual(fail({ code: 'movedOn' }))
    expect(moved).toMatchObject([{ how: 'gaveWay', address: heir.address }])
    expect(saveAt(moved[0].setAside).record.moves).toHaveLength(step)
  })

  test('it keeps its save if the new one is not open', async () => {
    const { host, heir } = await afterLoss()
    await Promise.all([host.close(), heir.close()])
    expect(await seekSaved('hosted', hostOptions({ dataDir: host.dataDir }))).toBeNull()
    expect((await openHost({ kind: 'hosted', dataDir: host.dataDir })).resumed).toBe(true)
  })

  test('if both have played on, the old host gives way, and its save is set aside', async () => {
    const { host, heir, ann, bob, cat, moved, step } = await afterLoss()
    for (const client of [bob, cat]) client.socket.terminate()
    await Promise.all([bob, cat].map(({ token }) => appAt(heir, token)))
    await play(ann)
    await watching([host], [ann], () => byeTo(ann))
    expect(byeTo(ann)).toEqual({ type: 'bye', reason: 'moved', detail: heir.address })
    expect(saveAt(moved[0].setAside).record.moves).toHaveLength(step + 1)
  })

  test('it does not count people whose connections only look open, as after sleep', async () => {
    const { host, heir, ann, bob, cat } = await afterLoss()
    bob.answersPings = cat.answersPings = false
    await appAt(heir, bob.token)
    await watching([host], [ann], () => byeTo(ann) || ann.view.term > 1)
    expect(byeTo(ann)).toMatchObject({ reason: 'moved' })
  })

  test('a backup that took over alone gives way to the table that the others are at', async () => {
    const { host, heir, ann, bob, cat, moved } = await afterLoss()
    bob.socket.terminate()
    const alone = await appAt(heir, bob.token)
    // It knew the host by the cable, which is cut.
    heir.party.amend((state) => ({ ...state, lineage: { ...state.lineage, addresses: [host.address] } }))
    await watching([host, heir], [ann, cat, alone], () => byeTo(alone) || byeTo(ann))
    expect(byeTo(alone)).toEqual({ type: 'bye', reason: 'moved', detail: host.address })
    expect([ann.view.term, moved, await play(ann)]).toEqual([3, [], null])
  })

  test('a backup that was dismissed has a copy that opens no seat, lets nobody in, and displaces nothing', async () => {
    const { host, ann, cat } = await backedUpParty()
    const copy = host.party.state
    const text = readFileSync(tablePath(host.dataDir, 'hosted'), 'utf8')
    await ann.ask({ type: 'askBackup', player: null })
    await drained(cat)

    const secrets = [copy.guestList.code, ...text.match(/(?<=")[\w-]{20,}(?=")/g)]
    for (const [number, secret] of secrets.entries()) {
      const { bye } = await Client.knock(host.address, secret, {
        from: `127.0.1.${number + 1}`,
        code: secret,
      })
      expect(bye.reason).toBe('needsCode')
    }
    const impostor = await openHost({ kind: 'hosted', adopted: { state: inTermAfter(copy, 5), port: 0 } })
    expect(await askRival(host.party.state, impostor.address)).toBeNull()
    expect((await Client.open(impostor.address, { sealed: true, key: cat.view.key })).bye.reason).toBe(
      'unknownKey',
    )
    // A phone that slept through it still knows only the old key.
    const asleep = await Client.greet(host.address, cat.token, {
      sealed: true,
      key: copy.guestList.keys[0].publicKey,
    })
    expect(asleep.view).toMatchObject({ you: { id: 3 }, key: cat.view.key })
  })

  test('a true answer that is passed on from another address counts for nothing', async () => {
    const { host, heir } = await afterLoss()
    const answer = await (await fetch(`http://${heir.address}/term/staged`)).text()
    const copycat = createServer((_, response) => response.end(answer))
    onTestFinished(() => void copycat.close())
    await once(copycat.listen(0, '127.0.0.1'), 'listening')
    expect(await askRival(host.party.state, heir.address)).toMatchObject({ term: 2 })
    expect(await askRival(host.party.state, `127.0.0.1:${copycat.address().port}`)).toBeNull()
  })
})
