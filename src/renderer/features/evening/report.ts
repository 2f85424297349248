import type { Entrant } from '@core/table/terms/evening'
import type { Sitter, TableView } from '@core/table/terms/view'
import type { EveningReport } from '@protocol/desktop/evenings'
import { withShownNames } from '@renderer/session/names'

export function reportAt(table: TableView): EveningReport {
  return {
    table: table.id,
    name: table.name,
    foolTitle: table.settings.foolTitle ?? null,
    evening: table.evening,
  }
}

/** A line of the standings, as it is shown. */
export type Standing = Entrant & Sitter

export function standingsOf({ evening }: EveningReport): Standing[] {
  return withShownNames(
    evening.standings.map((entrant) => ({ ...entrant, owner: false, away: false, cover: null })),
  )
}

/** Of those who saw the evening out, the last. Someone who went home early has not lost it. */
export function loserOf({ evening }: EveningReport): number | undefined {
  return evening.standings.findLast(({ lastGame }) => lastGame === evening.games)?.id
}
