import { BOTS } from '@core/bots/levels'
import { normal } from '@core/bots/normal'
import { advise } from '@core/review/coach'
import { presetRules } from '@core/rules/presets'
import { emptyTable } from '@core/table/state'
import { Table } from '@core/table/table'
import { TIDINGS } from '@core/table/terms/tidings'
import { tableFormat } from '@main/storage/saved-table'
import { FakeClock } from './clock'
import { seededRandom, unwrap } from './games'

/** A table in the middle of `played`. Seat N has id N + 1 and, unless it is among `bots`, the token `token-N`. */
export function stagedTable(played, { kind = 'serve', bots = [], settings = {} } = {}) {
  const empty = emptyTable('staged', kind, 'Kitchen')
  const seats = played.record.players.map((name, seat) => ({
    ...(bots.includes(seat)
      ? { kind: 'bot', level: 'normal', caretaker: false }
      : { kind: 'person', token: `token-${seat}` }),
    id: seat + 1,
    name,
    wins: 0,
  }))
  return {
    ...empty,
    rules: played.record.rules,
    settings: { ...empty.settings, ...settings },
    owner: seats.find((player) => player.token).token,
    seats,
    nextPlayerId: seats.length + 1,
    gameNumber: 1,
    played,
  }
}

/** The request for what `normal` would do with this view of a table, or null. */
export function normalRequest({ game, gameNumber }) {
  const move = game?.own && normal({ view: game })
  return move ? { type: 'move', game: gameNumber, step: game.step, move } : null
}

/** A table on a fake clock, with no sockets and no disk. */
export function openTable({ state, preset = 'tens-and-twos', seed = 1, ...ports } = {}) {
  const clock = new FakeClock()
  const random = seededRandom(seed)
  let tokens = 0
  const table = new Table(
    state ?? { ...emptyTable('test', 'serve', 'Kitchen'), rules: presetRules(preset) },
    {
      clock,
      random,
      think: async (level, sight) => BOTS[level](sight, random),
      advise: async (sight) => advise(sight, random),
      newToken: () => `issued-${seed}-${++tokens}-token`,
      save: () => true,
      ...ports,
    },
  )

  function connect(token = null, onMessage = () => {}) {
    const guest = {
      inbox: [],
      news: [],
      closed: false,
      ask: (request) => table.request(visitor, request),
      play: () => guest.ask(normalRequest(guest.view)),
      drop: () => table.disconnect(visitor),
    }
    const send = (message) => {
      TIDINGS[message.type].parse(message)
      guest.inbox.push(message)
      guest.news.push(...(message.items ?? []))
      guest.view = message.table ?? guest.view
      onMessage(message)
    }
    const visitor = table.connect({ address: '10.0.0.9', send, close: () => (guest.closed = true) }, token)
    return Object.assign(guest, { token: visitor.token })
  }

  function seat(...names) {
    return names.map((name) => {
      const guest = connect()
      const refusal = guest.ask({ type: 'join', name })
      if (refusal) throw new Error(`${name} was refused: ${refusal}`)
      return guest
    })
  }

  /** The guests play as `normal` would, and time passes whenever none of them can. */
  async function playUntil(guests, isDone = (game) => game.phase === 'over') {
    while (!isDone(table.state.played.game)) {
      const able = guests.find((guest) => normalRequest(guest.view))
      const stuck = able ? able.play() : !(await clock.next())
      if (stuck) throw new Error(`The game is stuck: ${stuck}`)
    }
  }

  return { table, clock, connect, seat, playUntil, step: () => table.state.played.game.step }
}

let restarts = 1

/** The same table after a crash, as read from its save. */
export function restarted({ state }) {
  const format = tableFormat(state.kind)
  const text = JSON.stringify({ format: format.name, version: 1, ...format.write({ state, port: null }) })
  // Another seed, so that no token is issued twice.
  return openTable({ state: unwrap(format.read(JSON.parse(text))).state, seed: ++restarts })
}
