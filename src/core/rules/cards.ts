import * as z from 'zod/mini'
import { asMessage, because } from '@core/base/cause'

/** The thirteen ordinary ranks, rising. */
export const FACE_RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const
export const JOKER = 'X'
export const RANKS = [...FACE_RANKS, JOKER] as const
export const SUITS = ['C', 'D', 'H', 'S'] as const

export type FaceRank = (typeof FACE_RANKS)[number]
export type Rank = (typeof RANKS)[number]
export type Suit = (typeof SUITS)[number]
/** A rank and a suit, such as `TH`, or the red or black joker. */
export type Card = `${FaceRank}${Suit}` | 'XR' | 'XB'

export const STANDARD_DECK: readonly Card[] = FACE_RANKS.flatMap((rank) =>
  SUITS.map((suit) => `${rank}${suit}` as const),
)
export const JOKERS: readonly Card[] = ['XR', 'XB']

export const rankSchema = z.enum(RANKS)
export const cardSchema = z.enum([...STANDARD_DECK, ...JOKERS], { error: asMessage(because('notCard')) })
export const cardsSchema = z.array(cardSchema)

/** A card or a rank as a person may write it, such as `10h`, in its proper form. Anything else is left alone. */
export function tidied<Written>(written: Written): Written | string {
  return typeof written === 'string' ? written.trim().toUpperCase().replace(/^10/, 'T') : written
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank
}

/** Jokers have no suit. */
export function suitOf(card: Card): Suit | null {
  return rankOf(card) === JOKER ? null : (card[1] as Suit)
}

/** A rank's place in the natural order, from 0 for a two. */
export function heightOf(rank: Rank): number {
  return RANKS.indexOf(rank)
}

export function ofRank(cards: readonly Card[], rank: Rank): Card[] {
  return cards.filter((card) => rankOf(card) === rank)
}

/** The cards in sets of one rank, in order of first appearance. */
export function setsOf(cards: readonly Card[]): Card[][] {
  return [...new Set(cards.map(rankOf))].map((rank) => ofRank(cards, rank))
}

/** The rank that all these cards share, or null if there are none or they differ. */
export function commonRank(cards: readonly Card[]): Rank | null {
  const [rank, other] = new Set(cards.map(rankOf))
  return rank && !other ? rank : null
}

/** Removes one copy for each card taken, since two decks hold equal cards. */
export function without(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const rest = [...cards]
  for (const card of taken) {
    const index = rest.indexOf(card)
    if (index >= 0) rest.splice(index, 1)
  }
  return rest
}

export function holds(cards: readonly Card[], wanted: readonly Card[]): boolean {
  return without(wanted, cards).length === 0
}
