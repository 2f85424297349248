import type { EventOf, GameEvent } from './events'

/** How many cards a pick-up adds to the hand. A chance card that failed is among them, though it came by an event of its own. */
export function cardsPickedUp({ pile, card }: EventOf<'pickedUp'>, events: GameEvent[]): number {
  const hasDrawn = events.some((event) => event.type === 'drew' && event.chance)
  return pile.length + (card || hasDrawn ? 1 : 0)
}
