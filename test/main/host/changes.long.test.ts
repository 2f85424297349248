import { expect, test } from 'vitest'
import { readFromHost } from '@protocol/reading'
import { Client } from '../../support/client'
import { openHost } from '../../support/hosts'
import { normalRequest } from '../../support/tables'

test('a client that asks for changes is sent far less, and reads the same views from it', async () => {
  const { address } = await openHost({ limits: { burst: Infinity } })
  const players = []
  for (const name of ['Ann', 'Bob', 'Cat']) players.push(await Client.join(address, name, { changes: true }))
  const [plain, sparing] = [await Client.greet(address), await Client.greet(address, null, { changes: true })]
  const heard = [plain, sparing].map((client) => {
    const told = { updates: [], bytes: 0, latest: client.view }
    client.socket.on('message', (data) => {
      const message = readFromHost(String(data), told.latest)
      if (message.type !== 'update') return
      told.updates.push(message)
      told.bytes += data.length
      told.latest = message.table
    })
    return told
  })
  const everyone = [...players, plain, sparing]
  const ask = async (client, request) => {
    expect(await client.ask(request)).toBeNull()
    // An answer comes after every update, so each client has then caught up.
    await Promise.all(everyone.map((other) => other.answerTo('{}')))
  }

  for (const rules of ['party', 'idiot']) {
    await ask(players[0], { type: 'setRules', rules })
    await ask(players[0], { type: 'start' })
    // `held` comes and goes, and a change cannot say that a field has gone.
    for (const paused of [true, false]) await ask(players[1], { type: 'pause', paused })
    for (let mover; (mover = players.find(({ view }) => normalRequest(view)));)
      await ask(mover, normalRequest(mover.view))
  }

  expect(plain.view.game.phase).toBe('over')
  expect(heard[1].updates).toEqual(heard[0].updates)
  expect(heard[1].bytes).toBeLessThan(heard[0].bytes / 2)
})
