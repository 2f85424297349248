import { epochOf } from '@core/table/taking-back'
import { newsFor, newsSinceJoining } from './news'
import type { Client } from './presence'
import type { TableMessage } from './shared/messages'
import type { News } from './shared/news'
import type { PartyState } from './state'
import { isPlainWatcher, lastSteps, type Surroundings, tableView } from './views'

/** Enough for the log of someone who has just come back. */
const STEPS_ON_WELCOME = 40

export function welcome(client: Client, token: string, state: PartyState, around: Surroundings): void {
  client.connection.send({
    type: 'welcome',
    token,
    table: tableView(state, client, around),
    steps: lastSteps(state, client, around, STEPS_ON_WELCOME),
  })
  tellNews(client, newsSinceJoining(state, client.device))
}

/** Gives the whole game again: to a shared screen, as its new eyes may know it, or after a move is taken back. */
export function tellAnew(client: Client, state: PartyState, around: Surroundings): void {
  client.connection.send({
    type: 'update',
    anew: true,
    table: tableView(state, client, around),
    steps: lastSteps(state, client, around, STEPS_ON_WELCOME),
  })
}

/** Tells everyone how the table stands, with the steps and the news that have come since `before`. */
export function update(clients: Client[], before: PartyState, state: PartyState, around: Surroundings): void {
  if (epochOf(state) > epochOf(before)) return clients.forEach((client) => tellAnew(client, state, around))
  const known = before.gameNumber === state.gameNumber ? (before.match?.history.length ?? 0) : 0
  const fresh = (state.match?.history.length ?? 0) - known
  const updateFor = (client: Client): TableMessage => ({
    type: 'update',
    table: tableView(state, client, around),
    steps: lastSteps(state, client, around, fresh),
  })
  let forWatchers: TableMessage | undefined
  for (const client of clients) {
    client.connection.send(
      isPlainWatcher(state, client) ? (forWatchers ??= updateFor(client)) : updateFor(client),
    )
    if (state.serial > before.serial) tellNews(client, newsFor(state, client.device, before.serial))
  }
}

export function tellNews({ connection }: Client, items: News[]): void {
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
