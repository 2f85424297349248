import type { EveningReport } from '@core/library/shared/evenings'
import type { Standing } from '@core/party/shared/evening'
import type { PlayerInfo } from '@core/party/shared/view'
import { withShownNames } from '@renderer/session/names'

/** A line of the standings, as it is shown. */
export type ShownStanding = Standing & PlayerInfo

export function standingsOf({ evening }: EveningReport): ShownStanding[] {
  return withShownNames(
    evening.standings.map((standing) => ({ ...standing, owner: false, away: false, cover: null })),
  )
}
