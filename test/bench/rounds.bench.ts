import { once } from 'node:events'
import { expect, test } from '@playwright/test'
import { Client } from '../support/client'
import { normalRequest } from '../support/tables'
import { benchServers, many, percentile, timed } from './timing'

const WARM_UP = 300
const MOVES = 2000
const BOTS_MS = 30_000
/** How long a bot waits after a plain move at normal speed. */
const BOT_PAUSE_MS = 1000

const startServer = benchServers()
const AS_A_PAGE = { overview: true, changes: true }

async function partyAt(name, people) {
  const { address } = await startServer('real', name)
  const players = await many(people, async () => {
    const client = await Client.greet(address, null, AS_A_PAGE)
    expect(await client.ask({ type: 'join', name: 'Player' })).toBeNull()
    return client
  })
  const televisions = await many(2, () => Client.greet(address, null, AS_A_PAGE))
  return { players, clients: [...players, ...televisions], times: [], bytes: [] }
}

test('a move at one of eight busy tables, beside a lone table', async () => {
  const parties = [await partyAt('eight', 40), await partyAt('lone', 5)]
  // Turn about, so that the disk and the machine's load weigh on both alike. The eight tables take turns too.
  for (let turn = 0; parties.some(({ times }) => times.length < WARM_UP + MOVES); turn++) {
    for (const { players, clients, times, bytes } of parties) {
      const able = players.filter((player) => normalRequest(player.view))
      const tables = [...new Set(able.map(({ view }) => view.gameNumber))].sort((a, b) => a - b)
      const mover = able.find(({ view }) => view.gameNumber === tables[turn % tables.length])
      if (!mover) {
        await timed(players[0], { type: 'start', split: true }, clients)
        continue
      }
      const { gameNumber, game } = mover.view
      const atTable = clients.filter(({ view }) => view.gameNumber === gameNumber)
      for (const client of clients) client.inbox.length = 0
      const sent = once(mover.socket, 'message')
      times.push(
        await timed(mover, normalRequest(mover.view), atTable, ({ table }) => table.game.step > game.step),
      )
      const whole = JSON.stringify(mover.inbox.find(({ type }) => type === 'update'))
      bytes.push({ page: (await sent)[0].length, script: Buffer.byteLength(whole) })
    }
  }

  for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
    const [eight, lone] = parties.map(({ times }) => percentile(times.slice(WARM_UP), share))
    const figures = `eight tables ${eight.toFixed(2)} ms, a lone table ${lone.toFixed(2)} ms`
    console.log(
      `40 players and 2 televisions, ${name}: ${figures}, ${(eight / lone).toFixed(2)}× (aim: 1.5×)`,
    )
  }
  for (const kind of ['page', 'script']) {
    const [eight, lone] = parties.map(({ bytes }) =>
      percentile(
        bytes.map((sizes) => sizes[kind]),
        0.5,
      ),
    )
    console.log(`bytes sent to a ${kind} for a move: eight tables ${eight}, a lone table ${lone}`)
  }
})

/** How much later than its pause each Master moved, with people who answer at once and so never let it rest. */
async function latenessAt(tables) {
  const { players } = await partyAt(`masters-${tables}`, 4 * tables)
  const [owner] = players
  await owner.ask({ type: 'setRules', rules: 'classic' })
  for (let bot = 0; bot < tables; bot++)
    expect(await owner.ask({ type: 'addBot', level: 'master' })).toBeNull()
  const late = []
  const latest = new Map()
  for (const player of players) {
    player.socket.on('message', () => {
      const { table, steps } = player.inbox.at(-1)
      const request = table && normalRequest(table)
      if (request) player.send({ id: 0, ...request })
      const [before, step] = [latest.get(table?.gameNumber), steps?.at(-1)]
      if (!step || step.step <= before?.step) return
      const now = performance.now()
      const isPlain = step.events.every(({ type }) => type === 'played' || type === 'drew')
      if (before?.isPlain && table.seats[step.events[0].seat]?.level)
        late.push(now - before.at - BOT_PAUSE_MS)
      latest.set(table.gameNumber, { step: step.step, at: now, isPlain })
    })
  }
  for (const endsAt = performance.now() + BOTS_MS; performance.now() < endsAt;) {
    await owner.ask({ type: 'start', split: true })
    await new Promise((resolve) => setTimeout(resolve, 1000))
  }
  return late
}

test('a Master at each of eight tables, beside one at a lone table', async () => {
  for (const tables of [1, 8]) {
    const late = await latenessAt(tables)
    const figures = [0.5, 0.95, 1].map((share) => percentile(late, share).toFixed(0)).join(', ')
    console.log(
      `Master at ${tables} tables: of ${late.length} moves, the median, 95th percentile and worst were ${figures} ms late`,
    )
  }
})
