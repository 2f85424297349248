import type { Card } from '@shared/cards'
import type { Move } from '@shared/moves'

/** A remark on the position, from Expert, with the player's cards that it is about. */
export interface Note {
  text: string
  cards: Card[]
}

export function cardsOf(move: Move): Card[] {
  if ('cards' in move) return move.cards
  return move.type === 'pickUp' && move.card ? [move.card] : []
}
