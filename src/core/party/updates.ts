// Telling clients how the party stands.
import { epochOf } from '@core/table/state'
import { newsFor, newsSinceJoining } from './news'
import type { Overview } from './overview'
import { devicesOf } from './person'
import { predictorAt } from './predictions'
import type { Client } from './presence'
import type { TableMessage } from './shared/messages'
import type { News } from './shared/news'
import type { PlayerInfo } from './shared/view'
import { type PartyState, people } from './state'
import { lastSteps, type LiveStatus, tableView } from './views'
import { tableShownTo } from './watching'

/** Enough for the log of someone who has just come back. */
const STEPS_ON_WELCOME = 40

export function sendNews({ connection }: Client, items: News[]): void {
  if (items.length > 0) connection.send({ type: 'news', items })
}

export function dismiss(
  { connection }: Client,
  reason: 'replaced' | 'closed' | 'moved' | 'removed' | 'needsCode',
  detail?: string,
): void {
  connection.send({ type: 'bye', reason, ...(detail && { detail }) })
  connection.close()
}

/** Sends each client an update after every change that it can see. A move at one table is sent to no other. */
export class Updates {
  /** The number of the game that each client was last shown. */
  private readonly shownGames = new WeakMap<Client, number | undefined>()
  private sentStatus = ''
  private sentSeats = ''
  private sentPauses: boolean[] = []
  private sentHolder: number | null = null

  constructor(private readonly overview: Overview) {}

  welcome(client: Client, token: string, state: PartyState, status: LiveStatus): void {
    this.shownGames.set(client, tableShownTo(state, client)?.gameNumber)
    client.connection.send({
      type: 'welcome',
      token,
      table: tableView(state, client, status),
      steps: lastSteps(state, client, status, STEPS_ON_WELCOME),
      tables: this.overview.summaries(state, status),
    })
    sendNews(client, newsSinceJoining(state, client.device))
  }

  send(clients: Client[], before: PartyState, state: PartyState, status: LiveStatus): void {
    if ((status.curtain?.holder ?? null) !== this.sentHolder) this.changeHands(clients, before, state, status)
    this.overview.observe(before, state, status)

    // The evening is left out of this text, since it is part of the state.
    const statusText = JSON.stringify({ ...status, tables: null, evening: null })
    const seatsText = JSON.stringify([
      state.gameNumber,
      status.tables.map(({ seats }) => seats.map(withoutWins)),
    ])
    const haveSeatsChanged = seatsText !== this.sentSeats
    const isForAll = haveSeatsChanged || statusText !== this.sentStatus || !looksTheSame(before, state)
    const pauses = status.tables.map(({ paused }) => paused)
    const changed = state.tables.filter(
      (table, index) => !before.tables.includes(table) || pauses[index] !== this.sentPauses[index],
    )
    const tables = haveSeatsChanged ? this.overview.summaries(state, status) : undefined
    this.sentStatus = statusText
    this.sentSeats = seatsText
    this.sentPauses = pauses
    const predictors = new Set(state.predictions.slice(before.predictions.length).map(({ by }) => by.id))
    const named = namedDevices(state)

    // All who watch one table under no name are sent the very same message, which is then encoded once.
    const forWatchers = new Map<string, TableMessage>()
    for (const client of clients) {
      const { connection, device } = client
      const table = tableShownTo(state, client)
      const last = this.shownGames.get(client)
      const hasPredicted = predictors.size > 0 && predictors.has(predictorAt(state, device)?.id ?? -1)
      const isChanged = table && (changed.includes(table) || table.gameNumber !== last)
      if (!isForAll && !isChanged && !hasPredicted) continue
      this.shownGames.set(client, table?.gameNumber)

      const key = `${last} ${table?.gameNumber}`
      const isPlain = !named.has(device)
      const update = (isPlain && forWatchers.get(key)) || {
        ...updateFor(client, last, before, state, status),
        tables,
      }
      if (isPlain) forWatchers.set(key, update)
      connection.send(update)
      if (state.serial > before.serial) sendNews(client, newsFor(state, device, before.serial))
    }
  }

  /** The curtain falls before the move that brought it down is told, so that the room sees that move made. */
  private changeHands(clients: Client[], before: PartyState, state: PartyState, status: LiveStatus): void {
    const holder = (this.sentHolder = status.curtain?.holder ?? null)
    const screen = clients.find(({ device }) => device === before.owner)
    const falling = { ...status, curtain: { holder, next: null, due: false } }
    screen?.connection.send(wholeGame(screen, before, before === state ? status : falling))
  }
}

/** A win changes the evening, which everyone is sent anyway. */
const withoutWins = (player: PlayerInfo): PlayerInfo => ({ ...player, wins: 0 })

/** The devices whose views may say something of their own. */
function namedDevices(state: PartyState): Set<string | null> {
  const { devices, former } = state.guestList
  return new Set([
    state.owner,
    ...[...people(state), ...former].flatMap(devicesOf),
    ...state.claims.map(({ device }) => device),
    ...devices.flatMap(({ id, watcher }) => (watcher ? id : [])),
  ])
}

type Update = Extract<TableMessage, { type: 'update' }>

/** How the party stands, with the steps that have come since `before`. */
function updateFor(
  client: Client,
  lastShown: number | undefined,
  before: PartyState,
  state: PartyState,
  status: LiveStatus,
): Update {
  const table = tableShownTo(state, client)
  const earlier = before.tables.find(({ gameNumber }) => gameNumber === table?.gameNumber)
  if (table && earlier && (epochOf(table) > epochOf(earlier) || lastShown !== table.gameNumber))
    return wholeGame(client, state, status)
  const fresh = (table?.match.history.length ?? 0) - (earlier?.match.history.length ?? 0)
  return {
    type: 'update',
    table: tableView(state, client, status),
    steps: lastSteps(state, client, status, fresh),
  }
}

/** Gives the game again: to someone who turns to it, to a shared screen as its new viewer may know it, or after a move is taken back. */
function wholeGame(client: Client, state: PartyState, status: LiveStatus): Update {
  return {
    type: 'update',
    anew: true,
    table: tableView(state, client, status),
    steps: lastSteps(state, client, status, STEPS_ON_WELCOME),
  }
}

/** Whether two states differ at most in their games and predictions, and in who holds a token, which no view shows. */
function looksTheSame(before: PartyState, after: PartyState): boolean {
  const fields = Object.keys({ ...before, ...after }) as (keyof PartyState)[]
  return fields.every((field) => {
    if (field === 'guestList') return before.guestList.code === after.guestList.code
    if (field === 'tables') return before.tables.length === after.tables.length
    return field === 'predictions' || field === 'nextPlayerId' || before[field] === after[field]
  })
}
