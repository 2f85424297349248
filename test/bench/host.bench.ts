import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { Client } from '../support/client'
import { normalRequest } from '../support/tables'
import { benchServers, many, percentile, timed } from './timing'

const WARM_UP = 300
const MOVES = 2000

test.setTimeout(900_000)

const startServer = benchServers()

for (const watchers of [0, 100]) {
  test(`from a move to every client, with 5 players and ${watchers} watchers`, async () => {
    const [real, bare] = [await startServer('real'), await startServer('bare')]
    const players = await many(5, () => Client.join(real.address, 'Player'))
    const clients = [...players, ...(await many(watchers, () => Client.greet(real.address)))]
    const bareClients = await many(clients.length, () => Client.open(bare.address))

    // Turn about, with the same bytes, so that the disk and the machine's load weigh on both alike.
    const times = { real: [], bare: [] }
    while (times.real.length < WARM_UP + MOVES) {
      const mover = players.find((player) => normalRequest(player.view))
      if (!mover) {
        await timed(players[0], { type: 'start' }, clients)
        continue
      }
      const request = normalRequest(mover.view)
      times.real.push(await timed(mover, request, clients))
      const update = JSON.stringify(clients.at(-1).inbox.find(({ type }) => type === 'update'))
      await bare.ask({ update, save: readFileSync(join(real.dir, 'tables/serve.json'), 'utf8') })
      times.bare.push(await timed(bareClients[0], request, bareClients))
    }

    for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
      const [ours, least] = [times.real, times.bare].map((all) => percentile(all.slice(WARM_UP), share))
      const figures = `${ours.toFixed(2)} ms, bare ws ${least.toFixed(2)} ms, ${(ours / least).toFixed(2)}×`
      console.log(`5 players, ${watchers} watchers, ${name}: ${figures} (aim: 2×)`)
    }
  })
}

const COMPARED = [
  {
    title: 'over HTTP beside the socket',
    ways: { HTTP: { over: 'http' }, socket: {} },
    aims: { 0: 2, 100: 2 },
  },
  { title: 'sealed beside plain', ways: { sealed: { sealed: true }, plain: {} }, aims: { 0: 1.3 } },
]

for (const { title, ways, aims } of COMPARED) {
  for (const watchers of [0, 100]) {
    test(`${title}, with 5 players and ${watchers} watchers`, async () => {
      const tables = []
      for (const [way, options] of Object.entries(ways)) {
        const { address } = await startServer('real', way)
        const players = await many(5, () => Client.join(address, 'Player', options))
        const clients = [...players, ...(await many(watchers, () => Client.greet(address, null, options)))]
        tables.push({ way, players, clients, times: [] })
      }

      while (tables.some(({ times }) => times.length < WARM_UP + MOVES)) {
        for (const { players, clients, times } of tables) {
          const mover = players.find((player) => normalRequest(player.view))
          if (mover) times.push(await timed(mover, normalRequest(mover.view), clients))
          else await timed(players[0], { type: 'start' }, clients)
        }
      }

      for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
        const ms = tables.map(({ times }) => percentile(times.slice(WARM_UP), share))
        const figures = tables.map(({ way }, index) => `${way} ${ms[index].toFixed(2)} ms`).join(', ')
        console.log(
          `5 players, ${watchers} watchers, ${name}: ${figures}, ${(ms[0] / ms[1]).toFixed(2)}×${aims[watchers] ? ` (aim: ${aims[watchers]}×)` : ''}`,
        )
      }
    })
  }
}

test('with a backup beside without, with 5 players', async () => {
  const tables = []
  for (const name of ['with', 'without']) {
    const { address } = await startServer('real', name)
    const players = await many(5, () => Client.greet(address, null, { canHost: true }))
    for (const player of players) await player.ask({ type: 'join', name: 'Player' })
    tables.push({ address, players, times: [] })
  }
  const [{ address, players }] = tables
  const [owner, guest] = players
  await owner.ask({ type: 'askBackup', player: guest.view.you.id })
  await (await startServer('backup')).ask({ place: { address, table: guest.view.id, token: guest.token } })

  let fallsBehind = 0
  while (tables.some(({ times }) => times.length < WARM_UP + MOVES)) {
    for (const { players, times } of tables) {
      // A backup that is behind is not waited for, and would flatter the figure.
      await owner.until(() => owner.view.backup?.status === 'inStep')
      const mover = players.find((player) => normalRequest(player.view))
      if (mover) times.push(await timed(mover, normalRequest(mover.view), players))
      else await timed(players[0], { type: 'start' }, players)
      fallsBehind += Number(owner.view.backup.status === 'behind')
    }
  }

  for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
    const [backedUp, alone] = tables.map(({ times }) => percentile(times.slice(WARM_UP), share))
    const figures = `with a backup ${backedUp.toFixed(2)} ms, without ${alone.toFixed(2)} ms, ${(backedUp / alone).toFixed(2)}×`
    console.log(`5 players, ${name}: ${figures} (aim: 2×)`)
  }
  console.log(`the backup fell behind ${fallsBehind} times`)
})

test('memory after 100 and 1,000 games', async () => {
  const server = await startServer('real')
  let owner = await Client.join(server.address, 'Owner')
  await owner.ask({ type: 'configure', settings: { botSpeed: 'instant' } })
  await owner.ask({ type: 'addBot', level: 'normal' })

  const heaps = []
  for (let game = 1; game <= 1000; game++) {
    // A reload and a passing watcher in every game, since connections are what a server tends to leak.
    owner = await Client.greet(server.address, owner.token)
    const watcher = await Client.greet(server.address)
    expect(await owner.ask({ type: 'start' })).toBeNull()
    const isOver = () => owner.view.game.phase === 'over'
    while ((await owner.until(() => isOver() || normalRequest(owner.view))) && !isOver()) {
      await owner.ask(normalRequest(owner.view))
    }
    watcher.socket.terminate()

    if (game !== 100 && game !== 1000) continue
    const { heapUsed, rss } = await server.ask({ weigh: true })
    const mib = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MiB`
    heaps.push(heapUsed)
    console.log(`after ${game} games: heap ${mib(heapUsed)}, resident ${mib(rss)}`)
  }
  console.log(`heap after 1,000 games: ${(heaps[1] / heaps[0]).toFixed(2)}× that after 100 (aim: flat)`)
})
