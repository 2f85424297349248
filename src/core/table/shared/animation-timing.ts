import type { GameEvent } from '@core/engine/shared/events'

// What screens act out and bots wait for.

/** How long a player's last face-down card is held up before it is turned, and then how long it is shown. */
export const LAST_SUSPENSE_MS = 2200
export const LAST_REVEAL_MS = 1500

/** Picking up this many cards is an event. */
export const BIG_PICK_UP = 8

/** Whether a move turned a player's last card, fit or not. `faceDownLeft` counts a seat's cards after it. */
export function isLastFlip(events: GameEvent[], faceDownLeft: (seat: number) => number | undefined): boolean {
  return events.some((event) => event.type === 'flipped' && faceDownLeft(event.seat) === 0)
}
