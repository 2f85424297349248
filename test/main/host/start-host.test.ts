import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { newEvening } from '@core/party/shared/evening'
import { presetRules } from '@core/rules/presets'
import { startHost } from '@main/host/start-host'
import { tablePath } from '@main/storage/saved-table'
import { told } from '../../support/causes'
import { Client } from '../../support/client'
import { dealGame, seededRandom } from '../../support/games'
import { dirWith, hostOptions, openHost, tempDir } from '../../support/hosts'
import { stagedTable } from '../../support/tables'

const match = dealGame(presetRules('idiot'), 2, seededRandom(1))

test('a taken port is passed over, unless it was asked for', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => other.close())
  await once(other, 'listening')
  const { port } = other.address()
  const dataDir = dirWith(stagedTable(match), port)
  expect(await startHost(hostOptions({ dataDir, port }))).toEqual({
    ok: false,
    error: { code: 'portTaken', port },
  })
  const moved = await openHost({ dataDir, port: undefined })
  expect([moved.port > port, moved.formerPort]).toEqual([true, port])
})

test('a host given as a name is announced by its address', async () => {
  expect((await openHost({ host: 'localhost' })).address).toMatch(/^(127\.0\.0\.1|\[::1\]):\d+$/)
})

test('a save has one host, even if the one before is closed twice, and each kind has its own', async () => {
  const first = await openHost()
  const { dataDir } = first
  await first.close()
  await openHost({ dataDir })
  await first.close()
  expect(await startHost(hostOptions({ dataDir }))).toMatchObject({ error: { code: 'saveInUse' } })
  expect((await openHost({ dataDir, kind: 'solo' })).party.state.seats).toHaveLength(2)
})

test.each(['solo', 'hosted', 'serve'])('an unfinished %s game is there after a quit', async (kind) => {
  const first = await openHost({ kind, dataDir: dirWith(stagedTable(match, { kind, bots: [1] })) })
  const ann = await Client.greet(first.address, 'token-0')
  await first.close()
  await ann.closed()
  expect(ann.inbox.at(-1)).toEqual({ type: 'bye', reason: 'closed' })
  const second = await openHost({ kind, dataDir: first.dataDir })
  expect((await Client.greet(second.address, 'token-0')).view.game).toEqual(ann.view.game)
})

test('the app’s table keeps its evening through a quit between games', async () => {
  const first = await openHost({ kind: 'hosted' })
  const ann = await Client.join(first.address, 'Ann')
  await first.close()
  const second = await openHost({ kind: 'hosted', dataDir: first.dataDir })
  expect((await Client.greet(second.address, ann.token)).view.you.id).toBe(ann.view.you.id)
})

test('a solo evening runs on after a quit between games, and after a game that is thrown away', async () => {
  const evening = { ...newEvening(), games: 3 }
  const dataDir = dirWith({ ...stagedTable(match, { kind: 'solo', bots: [1] }), evening })
  for (const name of ['Ann', 'Anna']) {
    const host = await openHost({ kind: 'solo', dataDir, resume: false })
    const player = await Client.greet(host.address, host.ownerToken)
    await player.ask({ type: 'join', name })
    expect(player.view).toMatchObject({ evening, game: null, seats: [{ id: 1, name }, { id: 2 }] })
    await host.close()
  }
})

test('serve keeps its people through a stop between games, and only its rules if told to start afresh', async () => {
  const first = await openHost({ rules: presetRules('party') })
  const ann = await Client.join(first.address, 'Ann')
  await first.close()
  const second = await openHost({ dataDir: first.dataDir })
  expect((await Client.greet(second.address, ann.token)).view).toMatchObject({
    you: { id: 1 },
    code: ann.view.code,
  })
  await second.close()
  const { resumed, party } = await openHost({ dataDir: first.dataDir, resume: false })
  expect(party.state.guestList.code).not.toBe(ann.view.code)
  expect([resumed, party.state.seats, party.state.rules.preset]).toEqual([false, [], 'party'])
})

test('the window’s token is kept apart from the save, and is replaced if it has been lost', async () => {
  const first = await openHost({ kind: 'hosted', dataDir: dirWith(stagedTable(match, { kind: 'hosted' })) })
  const { dataDir } = first
  expect(first.ownerToken).toBe('token-0')
  expect(readFileSync(tablePath(dataDir, 'hosted'), 'utf8')).not.toContain('token-')
  await first.close()
  rmSync(join(dataDir, 'tokens'), { recursive: true })
  const { address, ownerToken } = await openHost({ kind: 'hosted', dataDir })
  const { view } = await Client.greet(address, ownerToken)
  expect(view).toMatchObject({
    you: { id: 1, owner: true },
    game: { own: { hand: match.game.seats[0].hand } },
  })
  expect((await Client.greet(address, 'token-0')).view.you).toMatchObject({ id: null, owner: false })
})

test('with nowhere to save, there is one warning and play goes on', async () => {
  const dataDir = join(tempDir(), 'a file')
  writeFileSync(dataDir, '')
  const { address, notices } = await openHost({ dataDir })
  const [ann] = [await Client.join(address, 'Ann'), await Client.join(address, 'Bob')]
  expect([await ann.ask({ type: 'start' }), ann.view.unsaved]).toEqual([null, true])
  expect(notices.map(told)).toMatchObject([{ kind: 'unsaved', cause: 'a part of its path is not a folder' }])
})
