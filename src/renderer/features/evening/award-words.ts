import { type Award, AWARDS } from '@core/party/shared/evening'
import { FACE_RANKS } from '@core/rules/cards'
import { cardNoun } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'
import type { ShownStanding } from './report'

export interface AwardInWords {
  title: string
  deed: string
  winner: ShownStanding
}

/** One of a kind that only a later release knows is left out. */
export function awardsInWords(awards: Award[], standings: ShownStanding[]): AwardInWords[] {
  return awards.flatMap(({ kind: sent, player, size, card }) => {
    const kind = AWARDS.find((known) => known === sent)
    const winner = standings.find(({ id }) => id === player)
    if (!kind || !winner) return []
    const named = { size, fitting: FACE_RANKS.length - size, card: card && cardNoun(card) }
    return { title: t(`award.${kind}.title`), deed: t(`award.${kind}.deed`, named), winner }
  })
}
