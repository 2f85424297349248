import { epochOf } from '@core/table/taking-back'
import { newsFor, newsSinceJoining } from './news'
import type { Visitor } from './presence'
import type { Tidings } from './shared/messages'
import type { News } from './shared/news'
import type { TableState } from './state'
import { isPlainWatcher, lastSteps, type Surroundings, tableView } from './views'

/** Enough for the log of someone who has just come back. */
const STEPS_ON_WELCOME = 40

export function welcome(visitor: Visitor, token: string, state: TableState, around: Surroundings): void {
  visitor.peer.send({
    type: 'welcome',
    token,
    table: tableView(state, visitor, around),
    steps: lastSteps(state, visitor, around, STEPS_ON_WELCOME),
  })
  tellNews(visitor, newsSinceJoining(state, visitor.device))
}

/** Gives the whole game again: to a shared screen, as its new eyes may know it, or after a move is taken back. */
export function tellAnew(visitor: Visitor, state: TableState, around: Surroundings): void {
  visitor.peer.send({
    type: 'update',
    anew: true,
    table: tableView(state, visitor, around),
    steps: lastSteps(state, visitor, around, STEPS_ON_WELCOME),
  })
}

/** Tells everyone how the table stands, with the steps and the news that have come since `before`. */
export function update(
  visitors: Visitor[],
  before: TableState,
  state: TableState,
  around: Surroundings,
): void {
  if (epochOf(state) > epochOf(before)) return visitors.forEach((visitor) => tellAnew(visitor, state, around))
  const known = before.gameNumber === state.gameNumber ? (before.match?.history.length ?? 0) : 0
  const fresh = (state.match?.history.length ?? 0) - known
  const updateFor = (visitor: Visitor): Tidings => ({
    type: 'update',
    table: tableView(state, visitor, around),
    steps: lastSteps(state, visitor, around, fresh),
  })
  let forWatchers: Tidings | undefined
  for (const visitor of visitors) {
    visitor.peer.send(
      isPlainWatcher(state, visitor) ? (forWatchers ??= updateFor(visitor)) : updateFor(visitor),
    )
    if (state.serial > before.serial) tellNews(visitor, newsFor(state, visitor.device, before.serial))
  }
}

export function tellNews({ peer }: Visitor, items: News[]): void {
  if (items.length > 0) peer.send({ type: 'news', items })
}

export function dismiss(
  { peer }: Visitor,
  reason: 'replaced' | 'closed' | 'moved' | 'removed' | 'needsCode',
  detail?: string,
): void {
  peer.send({ type: 'bye', reason, ...(detail && { detail }) })
  peer.close()
}
