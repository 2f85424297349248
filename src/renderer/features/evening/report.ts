import type { Entrant } from '@core/party/shared/evening'
import type { Sitter } from '@core/party/shared/view'
import type { EveningReport } from '@protocol/desktop/evenings'
import { withShownNames } from '@renderer/session/names'

/** A line of the standings, as it is shown. */
export type Standing = Entrant & Sitter

export function standingsOf({ evening }: EveningReport): Standing[] {
  return withShownNames(
    evening.standings.map((entrant) => ({ ...entrant, owner: false, away: false, cover: null })),
  )
}
