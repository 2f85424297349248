import { readdirSync, readFileSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { replay } from '@core/engine/match'
import { Client } from '../support/client'
import { unwrap } from '../support/games'
import { GUEST_NAMES } from '../support/parties'
import { startServe } from '../support/serve'
import { normalRequest } from '../support/tables'
import { finishFetching } from './support/fetching'
import { expect, test } from './support/fixtures'
import { forgiveOutage, join } from './support/party'
import { button, playToEnd, standings, takeTurn } from './support/player'

const STILL = { reducedMotion: 'reduce' }
const POINTS = { 4: [12, 8, 4, 0], 5: [12, 9, 6, 3, 0] }
const MISSED = 6

/** A quick draw out of turn could overtake a phone's tap, which would then have to be made again. */
function requestInTurn(view) {
  const request = normalRequest(view)
  const isOutOfTurn = request?.move.type === 'throwIn' && view.game.turn !== view.game.own.seat
  return isOutOfTurn ? null : request
}

/** A guest who plays as `normal` would in their turn, unless they are `idle`. */
class Guest {
  idle = false

  async connect(port, name) {
    const client = (this.client = await Client.greet(`127.0.0.1:${port}`, this.client?.token))
    if (name) expect(await client.ask({ type: 'join', name })).toBeNull()
    this.play(client).catch((error) => expect(client.closeCode, String(error)).not.toBeNull())
    return this
  }

  async play(client) {
    for (;;) {
      await client.ask(await client.until(() => !this.idle && requestInTurn(client.view)))
      client.inbox.length = 0
    }
  }
}

/** Each game that the host has kept, by its number: who played, in their order of finishing, and who walked out. */
function keptGames(dataDir) {
  const folder = joinPath(dataDir, 'history', 'watched')
  const records = readdirSync(folder)
    .filter((file) => /^\w{16}\.json$/.test(file))
    .map((file) => JSON.parse(readFileSync(joinPath(folder, file), 'utf8')))
  return records
    .sort((a, b) => a.kept.finishedAt.localeCompare(b.kept.finishedAt))
    .map((record) => {
      const { places } = unwrap(replay(record)).game
      const left = record.kept.walkedOut ?? []
      return [...places.filter((seat) => !left.includes(seat)), ...left].map((seat) => record.players[seat])
    })
}

test('23 clients play three rounds and the finals, through a latecomer, a leaver and a killed host', async ({
  newDataDir,
  openBrowser,
  undo,
  faults,
}) => {
  test.setTimeout(480_000)
  const dataDir = newDataDir()
  let serve = await startServe({ dataDir })
  undo(() => serve.stop())
  const { port, url } = serve

  // A script sets the evening up, and the terminal then makes a phone the owner.
  const guests = [await new Guest().connect(port, 'Dan')]
  const witness = () => guests[0].client
  const settings = { goal: { games: 3 }, finals: true }
  expect(await witness().ask({ type: 'configure', settings })).toBeNull()
  const phones = []
  for (const name of GUEST_NAMES.slice(0, 3))
    await join((phones[phones.length] = await openBrowser(url, STILL)), name)
  for (const name of GUEST_NAMES.slice(4, 21)) guests.push(await new Guest().connect(port, name))
  const television = await openBrowser(url, { ...STILL, viewport: { width: 1280, height: 720 } })
  await button(television, 'Watch').click()
  const [owner] = phones
  await witness().until(() => witness().view.waiting.length + witness().view.seats.length === 21)
  serve.type('owner Ann')

  const playRound = async (round) => {
    await Promise.all(phones.map((phone) => playToEnd(phone)))
    await witness().until(() => witness().view.evening.games === round)
  }
  async function deal(name) {
    await button(owner, name).click()
    for (const phone of phones) await expect(phone.locator('.results')).toBeHidden()
  }

  await deal('Split into tables')
  await expect(television.getByText('Round 1 of 3')).toBeVisible()
  guests.push(await new Guest().connect(port, 'Late'))
  await playRound(1)

  const leaver = guests[1]
  leaver.idle = true
  await deal('Next round')
  expect(await leaver.client.ask({ type: 'leave' })).toBeNull()
  await playRound(2)

  await deal('Next round')
  await Promise.all(phones.map((phone) => takeTurn(phone)))
  await finishFetching(...phones, television)
  await serve.kill()
  for (const phone of phones) await phone.locator('.stale').waitFor()
  serve = await startServe({ dataDir, args: [] })
  for (const guest of guests) await guest.connect(port)
  await playRound(3)

  const beforeFinals = witness().view.evening.standings.map(({ name }) => name)
  await deal('Deal the finals')
  await playRound(4)

  // Twenty-one or twenty-two people sit at five tables, and the games are kept as they end.
  const games = keptGames(dataDir)
  expect(games).toHaveLength(20)
  const rounds = [0, 5, 10, 15].map((first) => games.slice(first, first + 5))
  const expected = {}
  for (const name of new Set(games.flat())) {
    const gains = rounds.map((round) => {
      const order = round.find((game) => game.includes(name))
      return order ? POINTS[order.length][order.indexOf(name)] : null
    })
    const untilLast = gains.slice(0, gains.findLastIndex((gain) => gain !== null) + 1)
    expected[name] = untilLast.reduce((sum, gain) => sum + (gain ?? MISSED), 0)
  }
  const { evening } = witness().view
  expect(Object.fromEntries(evening.standings.map(({ name, points }) => [name, points]))).toEqual(expected)
  expect(['Late', 'Eve'].map((name) => games.filter((game) => game.includes(name)).length)).toEqual([3, 2])

  const stayed = beforeFinals.filter((name) => name !== 'Eve')
  const [title, hat] = [stayed[0], stayed.at(-1)].map((name) => rounds[3].find((game) => game.includes(name)))
  const nameOf = (id) => evening.standings.find((line) => line.id === id).name
  expect(title.toSorted()).toEqual(stayed.slice(0, 5).sort())
  expect([evening.isOver, evening.finals.title.map(nameOf), nameOf(evening.fool)]).toEqual([
    true,
    title,
    hat.at(-1),
  ])
  await expect(standings(television)).toContainText(title[0], { timeout: 120_000 })
  forgiveOutage(faults)
})
