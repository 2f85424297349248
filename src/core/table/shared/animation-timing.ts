import type { GameEvent } from '@core/engine/shared/events'

// What screens act out and bots wait for.

/** How long a card takes to get from one place to another. */
export const TRAVEL_MS = 340

/** How long a face-down card is held up before it is turned, and then how long it is shown. */
export const SUSPENSE_MS = 650
export const REVEAL_MS = 1200
/** The same, for a player's last card. */
export const LAST_SUSPENSE_MS = 2200
export const LAST_REVEAL_MS = 1500

/** Picking up this many cards is an event. */
export const BIG_PICK_UP = 8

/** Whether a move turned a player's last card, fit or not. `faceDownLeft` counts a seat's cards after it. */
export function isLastFlip(events: GameEvent[], faceDownLeft: (seat: number) => number | undefined): boolean {
  return events.some((event) => event.type === 'flipped' && faceDownLeft(event.seat) === 0)
}
