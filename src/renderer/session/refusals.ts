import { MAX_NAME_LENGTH } from '@core/base/names'
import type { GameView } from '@core/engine/shared/view'
import { type Card, rankOf } from '@core/rules/cards'
import { MOST_NOT_LAST } from '@core/rules/conflicts'
import { barTo } from '@core/rules/powers'
import { cardNoun } from '@renderer/cards/words'
import { isMessageKey, nouns, t } from '@renderer/locales/i18n'

export function refusalInWords(code: string): string {
  const key = `refusal.${code}`
  return isMessageKey(key)
    ? t(key, { limit: MAX_NAME_LENGTH, most: MOST_NOT_LAST })
    : t('refusal.unknown', { code })
}

/** As particular as the view allows: "A 4 can't go on a 9". */
export function moveRefusalInWords(
  code: string,
  { demand, own, pile, rules }: GameView,
  card?: Card,
): string {
  const [lowest] = own?.offer.play ?? []
  if ((code === 'tooLow' || code === 'tooHigh') && card && demand) {
    return t(`because.${code}`, { card: cardNoun(card), top: nouns.rank(demand.rank) })
  }
  const bar = code === 'barred' && card && barTo(rules, pile, rankOf(card))
  if (bar) return t('because.barred', { card: cardNoun(card), top: cardNoun(bar) })
  if (code === 'mustLeadLowest' && lowest) return t('because.mustLeadLowest', { card: cardNoun(lowest) })
  if (code === 'tooFewFaceUp') return t('because.tooFewFaceUp', { count: rules.tableCards })
  return refusalInWords(code)
}
