// Most of a table's view is the same from one move to the next, so a client may ask for only the fields that changed.
import { dequal } from 'dequal/lite'
import type { TableView } from '@core/party/shared/view'
import type { ServerMessage } from './messages'

type Fields = Record<string, unknown>
type Update = Extract<ServerMessage, { type: 'update' }>
type Change = Extract<ServerMessage, { type: 'change' }>

/** Null if a field has gone, which only a whole view can say. */
function changedFields(before: Fields, now: Fields): Fields | null {
  if (Object.keys(before).some((name) => before[name] !== undefined && now[name] === undefined)) return null
  return Object.fromEntries(Object.entries(now).filter(([name, value]) => !dequal(before[name], value)))
}

/** An update for a client whose latest view is `before`. */
export function shortened(before: TableView, update: Update): Update | Change {
  const { game } = update.table
  if (!before.game || !game) return update
  const ofTable = changedFields({ ...before, game: null }, { ...update.table, game: null })
  const ofGame = changedFields(before.game, game)
  return ofTable && ofGame ? { ...update, type: 'change', table: { ...ofTable, game: ofGame } } : update
}

/** The update that a change stands for. It has yet to be checked. */
export function restored(before: TableView, change: Change): unknown {
  const game = { ...before.game, ...(change.table.game as Fields) }
  return { ...change, type: 'update', table: { ...before, ...change.table, game } }
}
