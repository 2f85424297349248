import type { Sitter, TableView } from '@core/party/shared/view'

/** Those who are here to play, and whom the next deal would leave out. */
export function leftOut(table: TableView): Sitter[] {
  return table.waiting.filter(({ hasRoom, away, asking }) => !hasRoom && !away && !asking)
}
