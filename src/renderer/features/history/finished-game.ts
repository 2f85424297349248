import { isSameName } from '@core/base/names'
import { type FinishedGame, finishedGame } from '@core/library/shared/history'
import type { TableView } from '@core/party/shared/view'

/** At a shared screen the history follows whoever goes by the app's own name, or else the first to have sat down. */
function keeperAt({ seats }: TableView, ownName: string): number | null {
  const people = seats.filter(({ level }) => level === null).sort((a, b) => a.id - b.id)
  const keeper = people.find(({ name }) => isSameName(name, ownName)) ?? people[0]
  return keeper ? seats.indexOf(keeper) : null
}

/** The game that has just ended at a table, if this window was given its record. */
export function finishedGameAt(
  table: TableView | null,
  ownName = '',
): (FinishedGame & { record: object }) | null {
  if (!table?.record) return null
  return finishedGame(
    table,
    table.record,
    table.curtain ? keeperAt(table, ownName) : (table.game?.own?.seat ?? null),
  )
}
