import { type Award, AWARDS } from '@core/party/shared/evening'
import { FACE_RANKS } from '@core/rules/cards'
import { cardNoun } from '@renderer/cards/words'
import { t } from '@renderer/locales/i18n'

/** Null for a kind that only a later release knows. */
export function awardInWords({
  kind: sent,
  size,
  card,
}: Pick<Award, 'kind' | 'size' | 'card'>): { title: string; deed: string } | null {
  const kind = AWARDS.find((known) => known === sent)
  const named = { size, fitting: FACE_RANKS.length - size, card: card && cardNoun(card) }
  return kind ? { title: t(`award.${kind}.title`), deed: t(`award.${kind}.deed`, named) } : null
}
