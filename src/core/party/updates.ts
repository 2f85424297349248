// Telling clients how the party stands.
import { epochOf } from '@core/table/state'
import { newsFor, newsSinceJoining } from './news'
import type { Client } from './presence'
import type { TableMessage } from './shared/messages'
import type { News } from './shared/news'
import { claimBy, hasPlace, type PartyState, tableShownTo } from './state'
import { lastSteps, type LiveStatus, tableView, viewerOf } from './views'

/** Enough for the log of someone who has just come back. */
const STEPS_ON_WELCOME = 40

export function welcome(
  { connection, device }: Client,
  token: string,
  state: PartyState,
  status: LiveStatus,
): void {
  connection.send({
    type: 'welcome',
    token,
    table: tableView(state, device, status),
    steps: lastSteps(state, device, status, STEPS_ON_WELCOME),
  })
  sendNews({ connection }, newsSinceJoining(state, device))
}

export function sendNews({ connection }: Pick<Client, 'connection'>, items: News[]): void {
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

/** Sends an update after each change that anyone can see. */
export class Updates {
  private sentStatus = ''
  private sentHolder: number | null = null

  send(clients: Client[], before: PartyState, state: PartyState, status: LiveStatus): void {
    if ((status.curtain?.holder ?? null) !== this.sentHolder) this.changeHands(clients, before, state, status)
    // Watchers coming and going, and requests sent twice, change nothing that anyone sees.
    const statusText = JSON.stringify({
      ...status,
      tables: status.tables.map(({ seats, paused }) => [seats, paused]),
    })
    if (looksTheSame(before, state) && statusText === this.sentStatus) return
    this.sentStatus = statusText

    let forWatchers: TableMessage | undefined
    for (const client of clients) {
      const { connection, device } = client
      const update = (): TableMessage => updateFor(device, before, state, status)
      // All who only watch are sent the very same message, which is then encoded once.
      const isWatcher = !claimBy(state, device) && !hasPlace(state, device)
      connection.send(isWatcher ? (forWatchers ??= update()) : update())
      if (state.serial > before.serial) sendNews(client, newsFor(state, device, before.serial))
    }
  }

  /** The curtain falls before the move that brought it down is told, so that the room sees that move made. */
  private changeHands(clients: Client[], before: PartyState, state: PartyState, status: LiveStatus): void {
    const holder = (this.sentHolder = status.curtain?.holder ?? null)
    const screen = clients.find(({ device }) => device === before.owner)
    const falling = { ...status, curtain: { holder, next: null, due: false } }
    screen?.connection.send(wholeGame(screen.device, before, before === state ? status : falling))
  }
}

/** How the party stands, with the steps that have come since `before`. */
function updateFor(device: string, before: PartyState, state: PartyState, status: LiveStatus): TableMessage {
  const table = tableShownTo(state, viewerOf(state, device, status))
  const earlier = before.tables.find(({ gameNumber }) => gameNumber === table?.gameNumber)
  if (table && earlier && epochOf(table) > epochOf(earlier)) return wholeGame(device, state, status)
  const fresh = (table?.match.history.length ?? 0) - (earlier?.match.history.length ?? 0)
  return {
    type: 'update',
    table: tableView(state, device, status),
    steps: lastSteps(state, device, status, fresh),
  }
}

/** Gives the game again: to a shared screen, as its new viewer may know it, or after a move is taken back. */
function wholeGame(device: string, state: PartyState, status: LiveStatus): TableMessage {
  return {
    type: 'update',
    anew: true,
    table: tableView(state, device, status),
    steps: lastSteps(state, device, status, STEPS_ON_WELCOME),
  }
}

/** Whether two states differ at most in who holds a token, which no view shows. */
function looksTheSame(before: PartyState, after: PartyState): boolean {
  const fields = Object.keys({ ...before, ...after }) as (keyof PartyState)[]
  return fields.every((field) =>
    field === 'guestList' ? before.guestList.code === after.guestList.code : before[field] === after[field],
  )
}
