import type { GameEvent } from './shared/events'

/** The count towards a stalemate after a move with these events. The deal and arranging leave it as it was. */
export function movesWithoutProgressAfter(events: readonly GameEvent[], before: number): number {
  if (events[0]?.type === 'dealt' || events[0]?.type === 'arranged') return before
  return events.some(isProgress) ? 0 : before + 1
}

function isProgress(event: GameEvent): boolean {
  if (event.type === 'played') return event.from === 'faceUp' || event.faceUp !== undefined
  if (event.type === 'pickedUp') return event.card !== null
  return ['drew', 'chanceFlipped', 'burned', 'spent', 'flipped', 'wentOut'].includes(event.type)
}
