import type { GameView } from './view'

type Waiting = Pick<GameView, 'phase' | 'turn'> & { seats: readonly { arranged: boolean }[] }

/** Whether the game cannot go on without this seat. It needs only what everyone can see. */
export function isAwaited({ phase, turn, seats }: Waiting, seat: number): boolean {
  return phase === 'setup' ? seats[seat]?.arranged === false : turn === seat
}
