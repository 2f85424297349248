import type { Move } from '@core/engine/shared/moves'
import type { Offer } from '@core/engine/shared/view'
import { type Card, ofRank, rankOf, without } from '@core/rules/cards'
import type { OwnCard } from './useOwnCards'

/** A set that has been picked out, while the player says how many of it to play. They go from its front. */
export interface ChosenSet {
  from: OwnCard
  cards: Card[]
  type: 'play' | 'throwIn'
  atLeast: number
  /** Some of it is in the hand, and some face up. */
  spansZones: boolean
}

const ledBy = (card: Card, cards: Card[]): Card[] => [card, ...without(ofRank(cards, rankOf(card)), [card])]

/** The cards that can go down together with this one. */
export function choiceFrom(offer: Offer, from: OwnCard): ChosenSet | null {
  const { play, withHand = [], quickDraw, cutIn, secondCutIn } = offer
  const spansZones = withHand.length > 0
  const among = (cards: Card[]): Card | undefined => from.cards.find((own) => cards.includes(own))

  if (from.zone !== offer.zone) {
    const card = from.zone === 'faceUp' ? among(withHand) : undefined
    if (!card) return null
    return {
      from,
      type: 'play',
      cards: [...play, ...ledBy(card, withHand)],
      atLeast: play.length + 1,
      spansZones,
    }
  }
  const ways: { type: ChosenSet['type']; cards: Card[]; atLeast: number; atMost?: number }[] = [
    { type: 'play', cards: play, atLeast: 1 },
    { type: 'throwIn', cards: quickDraw, atLeast: 1 },
    ...[cutIn, secondCutIn].flatMap((way) => (way ? { type: 'throwIn' as const, ...way } : [])),
  ]
  for (const { type, cards, atLeast, atMost } of ways) {
    const card = among(cards)
    if (card)
      return { from, type, atLeast, spansZones, cards: [...ledBy(card, cards).slice(0, atMost), ...withHand] }
  }
  return null
}

/** Whether this is a play of the last cards, on a rank that nobody goes out on. */
export function strands(offer: Offer | undefined, move: Move): boolean {
  return Boolean(offer?.wouldStrand) && move.type === 'play' && move.cards.length === offer?.play.length
}

export function cardsOf(move: Move | undefined): Card[] {
  if (move && 'cards' in move) return move.cards
  return move?.type === 'pickUp' && move.card ? [move.card] : []
}
