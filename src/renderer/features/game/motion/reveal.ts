import type { EventOf, GameEvent } from '@core/engine/shared/events'
import type { Card } from '@core/rules/cards'

/** A chance card that does not fit brings the pile with it, in the same move. */
export const isFailedChance = (event: EventOf<'drew'>, events: GameEvent[]): boolean =>
  event.chance && events.some(({ type }) => type === 'pickedUp')

/** A card that is held up to be seen. */
export interface Reveal {
  card: Card
  fits: boolean
  /** It failed only for being its player's last card. */
  notLast?: true
  /** Where it lay face down, or null if it came off the deck. */
  lay: { seat: number; index: number } | null
}

/** A blind flip, a chance flip, or a failed chance draw. The host tells only the one who drew it what that was. */
export function revealIn(events: GameEvent[]): Reveal | null {
  for (const event of events) {
    if (event.type === 'flipped')
      return {
        card: event.card,
        fits: event.fits,
        notLast: event.notLast,
        lay: { seat: event.seat, index: event.index },
      }
    if (event.type === 'chanceFlipped') return { card: event.card, fits: event.fits, lay: null }
    const card = event.type === 'drew' && isFailedChance(event, events) && event.cards?.[0]
    if (card) return { card, fits: false, lay: null }
  }
  return null
}
