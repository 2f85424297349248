import { type Card, type Rank, rankOf, suitOf } from '@shared/cards'
import type { Demand } from '@shared/view'
import { t } from '../i18n'

/** "7 of hearts" */
export function cardName(card: Card): string {
  const suit = suitOf(card)
  return suit
    ? t('card.name', { rank: t(`card.rank.${rankOf(card)}`), suit: t(`card.suit.${suit}`) })
    : t(`card.${card}`)
}

/** "a queen" */
export const aRank = (rank: Rank): string => t(`card.one.${rank}`)

/** "queens" */
export const ranks = (rank: Rank): string => t(`card.many.${rank}`)

/** "a queen", or "three queens" */
export function setInWords(cards: readonly Card[]): string {
  const [first] = cards
  if (!first) return ''
  if (cards.length === 1) return aRank(rankOf(first))
  return t('card.set', { count: t(`card.count.${cards.length}`), ranks: ranks(rankOf(first)) })
}

export const cardCount = (count: number): string => t('card.cards', count)

/** "Play 9 or higher" */
export function demandInWords(demand: Demand | null): string {
  if (!demand) return t('table.demand.any')
  const or = demand.or === 'higher' && demand.rank === 'A' ? 'top' : demand.or
  const rank = 'JQKA'.includes(demand.rank) ? aRank(demand.rank) : t(`card.rank.${demand.rank}`)
  return t(`table.demand.${or}`, { rank })
}
