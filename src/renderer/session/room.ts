import type { PlayerInfo, TableView } from '@core/party/shared/view'

/** Those who are here to play, and whom the next deal would leave out. */
export function leftOut(table: TableView): PlayerInfo[] {
  return table.waiting.filter(({ hasRoom, away, asking }) => !hasRoom && !away && !asking)
}
