import { isSameName } from '@core/base/names'
import { type EveningReport, isWorthKeeping, reportAt } from '@core/library/shared/evenings'
import { type FinishedGame, finishedGame } from '@core/library/shared/history'
import { hasCompany } from '@core/party/shared/policy'
import type { TableView } from '@core/party/shared/view'
import { isHostOf } from '@renderer/session/players'

/** At a shared screen the history follows whoever goes by the app's own name, or else the first to have sat down. */
function keeperAt({ seats }: TableView, ownName: string): number | null {
  const people = seats.filter(({ level }) => level === null).sort((a, b) => a.id - b.id)
  const keeper = people.find(({ name }) => isSameName(name, ownName)) ?? people[0]
  return keeper ? seats.indexOf(keeper) : null
}

/** The game that has just ended at a table, if this window was given its record. In a round, a player has only their own. */
export function finishedGameAt(
  table: TableView | null,
  ownName = '',
): (FinishedGame & { record: object }) | null {
  if (!table?.record) return null
  if (table.round?.own && table.round.own !== table.round.table) return null
  return finishedGame(
    table,
    table.record,
    table.curtain ? keeperAt(table, ownName) : (table.game?.own?.seat ?? null),
    isHostOf(table),
  )
}

/** The evening, for its players and its owner. While any table plays it is sent without its awards and records, and is not kept. */
export function eveningToKeepAt(table: TableView | null): EveningReport | null {
  if (!table || (table.you.id === null && !table.you.owner)) return null
  const isPlaying = table.round ? table.round.inPlay > 0 : table.game !== null && table.game.phase !== 'over'
  if (isPlaying || !isWorthKeeping(table.evening)) return null
  return { ...reportAt(table), ...(hasCompany(table) && { hosted: isHostOf(table) }) }
}
