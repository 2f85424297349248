import { must } from '@core/base/result'
import { type Card, type Rank, rankOf, suitOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { isMessageKey, nouns, t } from '@renderer/locales/i18n'
import type { Noun } from '@renderer/locales/noun'
import { nounList, runOn, sentences } from '@renderer/locales/prose'
import { type Badge, badgesOf } from './badges'

/** A card as a sentence speaks of it, where its suit does not matter. */
export const cardNoun = (card: Card): Noun => nouns.rank(rankOf(card))

export const setNoun = (cards: readonly Card[]): Noun => nouns.set(rankOf(must(cards[0])), cards.length)

/** "7 of hearts" */
export function cardName(card: Card): string {
  if (card === 'XR' || card === 'XB') return t(`card.${card}`)
  return t('card.name', { rank: cardNoun(card), suit: t(`card.suit.${must(suitOf(card))}`) })
}

/** "queens" */
export const ranks = (rank: Rank): string => t(`card.many.${rank}`)

/** The switches under which a power does something else, and has other words. */
const VARYING = ['burnPasses', 'reverseEach'] as const

export function badgeInWords(
  options: Options,
  rank: Rank,
  badge: Badge,
  part: 'name' | 'summary' | 'rule' | 'tip',
): string {
  const varied = VARYING.filter((name) => options[name])
    .map((name) => `power.${badge}.${name}.${part}`)
    .find(isMessageKey)
  const bars = nounList((options.notOn?.[rank] ?? []).map(nouns.rank), 'or')
  return t(varied ?? `power.${badge}.${part}`, { rank: nouns.rank(rank), bars })
}

/** "burns, not on 7s", or nothing for a plain rank. */
export const badgesInWords = (options: Options, rank: Rank): string =>
  runOn(badgesOf(options, rank).map((badge) => badgeInWords(options, rank, badge, 'name')))

/** All that a rank does, in whole sentences, or nothing for a plain one. */
export const powersInWords = (options: Options, rank: Rank): string =>
  sentences(badgesOf(options, rank).map((badge) => badgeInWords(options, rank, badge, 'tip')))

const LETTERED: Rank[] = ['J', 'Q', 'K', 'A']

/**
 * The keys that this language's cards take over, and the rank of each. A card with one letter has that key. One with
 * more, such as "Kn", has its first if no other card does. What such a key does in English is then done with Shift.
 */
export function localRankKeys(): Map<string, Rank> {
  const indices = LETTERED.map((rank) => [t(`card.index.${rank}`).toUpperCase(), rank] as const)
  const keys = new Map(
    indices.sort(([a], [b]) => b.length - a.length).map(([index, rank]) => [index.charAt(0), rank]),
  )
  return new Map([...keys].filter(([key, rank]) => key !== rank && /[A-Z]/.test(key)))
}
