import { expect, onTestFinished, test } from 'vitest'
import { playerView } from '@core/engine/view'
import { PRESET_IDS, presetRules } from '@core/rules/presets'
import { tableFile } from '@main/storage/saved-table'
import { Client } from '../../support/client'
import { dealGame, pick, seededRandom } from '../../support/games'
import { dirWith, openHost } from '../../support/hosts'
import { startServe } from '../../support/serve'
import { normalRequest, stagedTable } from '../../support/tables'

const SETTINGS = { standIns: false, botSpeed: 'instant' }
const tokensOf = (state) => state.seats.map((_, seat) => `token-${seat}`)
const greetAll = (address, state, optionsFor) =>
  Promise.all(tokensOf(state).map((token, seat) => Client.greet(address, token, optionsFor(seat))))

/** A table with a seeded deal, for 2 to 4 people. */
function dealtTable(seed) {
  const rules = presetRules(PRESET_IDS[seed % PRESET_IDS.length])
  return stagedTable(dealGame(rules, 2 + (seed % 3), seededRandom(seed)), { settings: SETTINGS })
}

/** Plays one game in which every move meets some fault, and returns the moves that were acknowledged. */
async function playBadly(address, state, random, met, options) {
  const clients = await greetAll(address, state, () => options)
  const acknowledged = []
  const delayed = []
  const reconnect = async (seat) => (clients[seat] = await Client.greet(address, `token-${seat}`, options))
  const caughtUp = (client) => client.until(() => client.view.game.step >= acknowledged.length)

  for (;;) {
    await Promise.all(clients.map(caughtUp))
    const able = clients.filter((client) => normalRequest(client.view))
    if (able.length === 0) return { clients, acknowledged }
    const seat = clients.indexOf(pick(able, random))
    const request = normalRequest(clients[seat].view)
    const fault = ['drop', 'halfOpen', 'stall', 'repeat', 'repeat', 'delay', 'delay', 'race'][random(40)]
    met[fault] = (met[fault] ?? 0) + 1

    const answers = []
    if (fault === 'drop' || fault === 'halfOpen') {
      // The sender cannot know whether this arrived, and so sends it again.
      const old = clients[seat]
      old.send({ id: 0, ...request })
      if (fault === 'drop') old.socket.terminate()
      else old.socket.pause()
      await reconnect(seat)
      old.socket.terminate()
    }
    if (fault === 'repeat') answers.push(clients[seat].ask(request), clients[seat].ask(request))
    if (fault === 'delay') delayed.push({ seat, request })
    const stalled = fault === 'stall' ? clients[(seat + 1) % clients.length] : null
    stalled?.socket.pause()
    const rival = fault === 'race' ? able.find((client) => client !== clients[seat]) : null
    const rivalRequest = rival && normalRequest(rival.view)

    answers.push(clients[seat].ask(request))
    expect(new Set(await Promise.all(answers))).toEqual(new Set([null]))
    acknowledged.push({ seat, ...request.move })
    stalled?.socket.resume()
    // Chosen before the move above was seen: it counts if and only if it is acknowledged.
    if (rival && (await rival.ask(rivalRequest)) === null) {
      acknowledged.push({ seat: clients.indexOf(rival), ...rivalRequest.move })
    }
    if (delayed.length > 0 && random(10) === 0) {
      const late = delayed.shift()
      expect(await clients[late.seat].ask(late.request)).toBeNull()
    }
  }
}

test.each([
  [200, { over: 'ws' }],
  [50, { over: 'http', repeatEvery: 7 }],
])(
  '%i games end, with every move made once, while clients drop, stall, repeat and delay: %j',
  async (games, options) => {
    const met = {}
    for (let seed = 1; seed <= games; seed++) {
      const state = dealtTable(seed)
      const host = await openHost({ dataDir: dirWith(state), limits: { burst: Infinity } })
      const { clients, acknowledged } = await playBadly(host.address, state, seededRandom(seed), met, options)

      const { record, game } = tableFile(host.dataDir, 'serve', () => {}).read().state.tables[0].match
      expect(game.phase, `seed ${seed}`).toBe('over')
      expect(record.moves, `seed ${seed}`).toEqual(acknowledged)
      clients.forEach((client, seat) => expect(client.view.game).toEqual(playerView(game, seat)))
      await host.close()
    }
    for (const count of Object.values(met)) expect(count).toBeGreaterThan(games)
  },
)

test('a real serve that is killed 50 times mid-game loses no move and makes none twice', async () => {
  const random = seededRandom(1)
  const mixed = (seat) => ({ over: seat % 2 ? 'http' : 'ws' })
  let kills = 0
  for (let seed = 1; kills < 50; seed++) {
    const state = dealtTable(seed)
    const dataDir = dirWith(state)
    const acknowledged = []
    let serve = await startServe({ dataDir })
    onTestFinished(() => serve.kill())
    const address = `127.0.0.1:${serve.port}`
    let clients = await greetAll(address, state, mixed)

    for (;;) {
      await Promise.all(
        clients.map((client) => client.until(() => client.view.game.step >= acknowledged.length)),
      )
      const seat = clients.findIndex((client) => normalRequest(client.view))
      if (seat < 0) break
      const request = normalRequest(clients[seat].view)

      if (kills < 50 && random(4) === 0) {
        // Killed at once, or while it is likely to be saving, or just after it has answered.
        const answer = clients[seat].ask(request).catch(() => 'lost')
        await pick([() => {}, () => new Promise((done) => setTimeout(done, 1)), () => answer], random)()
        await serve.kill()
        kills++
        await Promise.all(clients.map((client) => client.closed()))
        const told = Math.max(...clients.map((client) => client.view.game.step))

        serve = await startServe({ dataDir, args: [] })
        expect([serve.url, serve.output.stderr]).toEqual([`http://${address}`, ''])
        clients = await greetAll(address, state, mixed)
        expect(clients[0].view.game.step).toBeGreaterThanOrEqual(told)
      }
      expect(await clients[seat].ask(request)).toBeNull()
      acknowledged.push({ seat, ...request.move })
    }

    await serve.kill()
    const { record, game } = tableFile(dataDir, 'serve', () => {}).read().state.tables[0].match
    expect([game.phase, record.moves]).toEqual(['over', acknowledged])
    clients.forEach((client, seat) => expect(client.view.game).toEqual(playerView(game, seat)))
  }
})
