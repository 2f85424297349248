import type { Card } from '@core/rules/cards'
import type { Game } from './game'
import type { Phase } from './shared/view'

/** A position with every card shown. Its fields are the public contract of `replay --json`. */
export interface Summary {
  phase: Phase
  turn: number | null
  pile: Card[]
  deck: number
  burned: number
  places: number[]
  seats: { hand: Card[]; faceUp: Card[]; faceDown: Card[] }[]
}

export function summaryOf(game: Game): Summary {
  return {
    phase: game.phase,
    turn: game.turn?.seat ?? null,
    pile: game.pile,
    deck: game.deck.length,
    burned: game.burned.length,
    places: game.places,
    seats: game.seats.map(({ hand, faceUp, faceDown }) => ({ hand, faceUp, faceDown })),
  }
}
