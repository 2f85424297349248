// These know the product only as a program written against 0.1 does: by its command line, saves and sockets.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../support/client'
import { tempDir } from '../support/hosts'
import { startServe } from '../support/serve'

const FIXTURES = 'test/fixtures/release-0.1'

/** A playthrough is a saved table, and then a line for each move with what the next mover was sent. */
async function servePlaythrough(preset) {
  const text = readFileSync(`${FIXTURES}/playthroughs/${preset}.jsonl`, 'utf8')
  const [save, ...moves] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const dataDir = tempDir()
  mkdirSync(join(dataDir, 'tables'))
  writeFileSync(join(dataDir, 'tables', 'serve.json'), JSON.stringify(save))
  const { url, port, stop } = await startServe({ dataDir })
  onTestFinished(() => stop())
  const clients = await Promise.all(save.seats.map(({ token }) => Client.greet(`127.0.0.1:${port}`, token)))
  return { url, save, moves, clients }
}

test.each(['tens-and-twos', 'four-down', 'idiot', 'classic', 'party'])(
  '%s plays as it did, move for move',
  async (preset) => {
    const { url, save, moves, clients } = await servePlaythrough(preset)
    for (const [step, { seat, move, viewer, events, view }] of moves.entries()) {
      expect(await clients[seat].ask({ type: 'move', game: 1, step, move })).toBeNull()
      const { inbox } = clients[viewer]
      const update = await clients[viewer].until(() => inbox.find(({ steps }) => steps?.[0]?.step > step))
      expect(update).toMatchObject({ steps: [{ step: step + 1, events }], table: { game: view } })
    }
    expect(clients[moves.at(-1).viewer].view.record).toMatchObject({
      ...save.record,
      version: 3,
      moves: moves.map(({ seat, move }) => ({ seat, ...move })),
    })
    expect((await (await fetch(`${url}/table.json`)).json()).preset).toBe(preset)
  },
)
