import type { EveningReport } from '@core/library/shared/evenings'
import { AWARDS } from '@core/party/shared/evening'
import type { PlayerInfo } from '@core/party/shared/view'
import { FACE_RANKS } from '@core/rules/cards'
import { cardNoun } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import { withShownNames } from '@renderer/session/names'

export type Portrayed = Pick<PlayerInfo, 'id' | 'name' | 'level' | 'character'>

export interface AwardInWords {
  title: string
  deed: string
  winner: Portrayed
}

/** The best predictor may be a watcher, with no line in the standings. A kind that only a later release knows is left out. */
export function awardsInWords({
  evening: { awards, standings, predictors = [] },
}: EveningReport): AwardInWords[] {
  const watchers = predictors.filter(({ id }) => !standings.some((line) => line.id === id))
  const everyone = withShownNames<Portrayed>([
    ...standings,
    ...watchers.map((watcher) => ({ ...watcher, level: null })),
  ])
  return awards.flatMap(({ kind: sent, player, size, card }) => {
    const kind = AWARDS.find((known) => known === sent)
    const winner = everyone.find(({ id }) => id === player)
    if (!kind || !winner) return []
    const named = { size, fitting: FACE_RANKS.length - size, card: card && cardNoun(card) }
    return { title: t(`award.${kind}.title`), deed: t(`award.${kind}.deed`, named), winner }
  })
}
