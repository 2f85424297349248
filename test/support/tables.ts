import { BOTS } from '@core/bots/levels'
import { normal } from '@core/bots/normal'
import { tableFormat } from '@core/library/saved-table'
import { afterMove } from '@core/party/games'
import { deviceIdOf } from '@core/party/guest-list'
import { withWindow } from '@core/party/opening'
import { Party } from '@core/party/party'
import { randomCode } from '@core/party/shared/entry'
import { TABLE_MESSAGES } from '@core/party/shared/messages'
import { emptyParty } from '@core/party/state'
import { advise } from '@core/review/coach'
import { presetRules } from '@core/rules/presets'
import { finishWithBots } from '@core/table/moves'
import { isInPlay } from '@core/table/state'
import { newPartyKey } from '@main/lan/keys'
import { FakeClock } from './clock'
import { seededRandom, unwrap } from './games'

export const CODE = 'BCDFGH'
export const KEY = newPartyKey()

const onDevice = (device) => ({ device, firstDevice: device, dealtTo: [device] })

/** A table in the middle of `played`. Seat N has id N + 1 and, unless it is among `bots`, the token `token-N`. */
export function stagedTable(match, { kind = 'serve', bots = [], settings = {} } = {}) {
  const empty = emptyParty('staged', kind, 'Kitchen')
  const seats = match.record.players.map((name, seat) => ({
    ...(bots.includes(seat)
      ? { kind: 'bot', level: 'normal', caretaker: false }
      : { kind: 'person', ...onDevice(deviceIdOf(`token-${seat}`)) }),
    id: seat + 1,
    name,
    wins: 0,
  }))
  return {
    ...empty,
    rules: match.record.rules,
    settings: { ...empty.settings, ...settings },
    guestList: {
      ...empty.guestList,
      code: CODE,
      keys: [KEY],
      devices: seats.flatMap(({ device }) => (device ? { id: device, address: null } : [])),
    },
    owner: seats.find((player) => player.device).device,
    seats,
    nextPlayerId: seats.length + 1,
    gameNumber: 1,
    tables: [{ gameNumber: 1, players: seats.map(({ id }) => id), match, paused: null }],
  }
}

/** The same table, owned by the app's window, which has this token and no seat. */
export function withOwnerToken(state, token) {
  return withWindow({ ...state, owner: null }, deviceIdOf(token))
}

/** The request for what `normal` would do with this view of a table, or null. */
export function normalRequest({ game, gameNumber }) {
  const move = game?.own && normal({ view: game })
  return move ? { type: 'move', game: gameNumber, step: game.step, move } : null
}

/** A party on a fake clock, with no sockets and no disk. */
export function openTable({
  state,
  preset = 'tens-and-twos',
  seed = 1,
  think,
  advise: adviser,
  save = () => true,
} = {}) {
  const clock = new FakeClock()
  const random = seededRandom(seed)
  let [tokens, addresses] = [0, 0]
  const letters = seededRandom(seed)
  const setAside = []
  const party = new Party(
    state ?? { ...emptyParty('test', 'serve', 'Kitchen'), rules: presetRules(preset) },
    {
      clock,
      random,
      thinker: {
        think: think ?? (async (level, sight) => BOTS[level](sight, random)),
        advise: adviser ?? (async (sight) => advise(sight, random)),
      },
      secrets: {
        newToken: () => `issued-${seed}-${++tokens}-token`,
        newCode: () => randomCode(letters),
        newKey: newPartyKey,
      },
      store: { save, setAside: () => setAside.push(party.state) },
    },
  )

  /** A guest who knows the code, at an address of their own, unless told otherwise. `denial` is why they were not let in. */
  function connect(token = null, { onMessage = () => {}, address, isLocal, ...hello } = {}) {
    const guest = {
      inbox: [],
      news: [],
      closed: false,
      address: address ?? `10.${seed}.0.${++addresses}`,
      ask: (request) => party.request(connection, request),
      play: () => guest.ask(normalRequest(guest.view)),
      drop: () => party.disconnect(connection),
    }
    const send = (message) => {
      TABLE_MESSAGES[message.type].parse(message)
      guest.inbox.push(message)
      guest.news.push(...(message.items ?? []))
      guest.view = message.table ?? guest.view
      guest.tables = message.tables ?? guest.tables
      guest.token = message.token ?? guest.token
      onMessage(message)
    }
    const connection = {
      address: guest.address,
      isLocal,
      canHost: hello.canHost,
      wantsOverview: hello.overview,
      send,
      close: () => (guest.closed = true),
    }
    guest.denial = party.connect(connection, { token, code: party.state.guestList.code, ...hello })
    return guest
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
    while (!isDone(party.state.tables[0].match.game)) {
      const able = guests.find((guest) => normalRequest(guest.view))
      const stuck = able ? able.play() : !(await clock.next())
      if (stuck) throw new Error(`The game is stuck: ${stuck}`)
    }
  }

  /** Ends each game at once, which is much quicker than playing it. */
  function finishRound() {
    for (const table of party.state.tables.filter(isInPlay))
      party.amend((state) => afterMove(state, finishWithBots(table, random)))
  }

  return {
    party,
    finishRound,
    clock,
    setAside,
    connect,
    seat,
    playUntil,
    step: () => party.state.tables[0].match.game.step,
  }
}

let restarts = 1

/** The same table after a crash, as read from its save. */
export function restarted({ state }) {
  const format = tableFormat(state.kind)
  const text = JSON.stringify({
    format: format.name,
    version: format.version,
    ...format.write({ state, port: null }),
  })
  // Another seed, so that no token is issued twice.
  return openTable({ state: unwrap(format.read(JSON.parse(text))).state, seed: ++restarts })
}
