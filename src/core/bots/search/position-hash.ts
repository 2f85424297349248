import type { World } from '../simulator/world'

/** A running hash, kept to 30 bits so that it stays a small integer. */
export function mixHash(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) >> 2
}

/** What anyone at the table can see of the latest move, as one number. */
export function publicHashOf({ pile, turn }: World): number {
  return pile.top + 16 * (turn.seat + 16 * (pile.size + 128 * turn.hand.size))
}
