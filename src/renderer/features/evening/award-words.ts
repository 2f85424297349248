import type { EveningReport } from '@core/library/shared/evenings'
import type { PlayerInfo } from '@core/party/shared/view'
import { awardInWords } from '@renderer/session/award-words'
import { withShownNames } from '@renderer/session/names'

export type Portrayed = Pick<PlayerInfo, 'id' | 'name' | 'level' | 'character'>

export interface AwardInWords {
  title: string
  deed: string
  winner: Portrayed
}

/** The best predictor may be a watcher, with no line in the standings. */
export function awardsInWords({
  evening: { awards, standings, predictors = [] },
}: EveningReport): AwardInWords[] {
  const watchers = predictors.filter(({ id }) => !standings.some((line) => line.id === id))
  const everyone = withShownNames<Portrayed>([
    ...standings,
    ...watchers.map((watcher) => ({ ...watcher, level: null })),
  ])
  return awards.flatMap((award) => {
    const words = awardInWords(award)
    const winner = everyone.find(({ id }) => id === award.player)
    return words && winner ? { ...words, winner } : []
  })
}
