import type { EveningReport } from '@core/library/shared/evenings'
import { type Evening, rankingOf, type Standing } from '@core/party/shared/evening'
import type { PlayerInfo } from '@core/party/shared/view'
import { withShownNames } from '@renderer/session/names'

/** A line of the standings, as it is shown. */
export type ShownStanding = Standing & PlayerInfo

/** Best first. Once a final has been played, its players lead, whatever their points. */
export function standingsOf({ evening }: Pick<EveningReport, 'evening'>): ShownStanding[] {
  return withShownNames(
    rankingOf(evening).map((standing) => ({ ...standing, owner: false, away: false, cover: null })),
  )
}

export const wasWonInFinal = ({ finals }: Evening): boolean => finals?.stage === 'played'
