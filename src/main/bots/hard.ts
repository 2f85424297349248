import type { Move } from '@shared/moves'
import type { Random } from '@shared/random'
import type { Sight } from './bot'
import { isDuel } from './policy/points'
import { decide } from './search/decide'
import type { Player } from './simulator/player'
import type { World } from './simulator/world'

/** In simulated moves: a dozen deals or two. */
const GLANCE = 1500

/** Counts cards, reads the next player's, and goes by rules of thumb, with a glance ahead near the end. */
export function hard(sight: Sight, random: Random): Move | null {
  return decide(sight, random, (world, own) => ({
    budget: isNearTheEnd(world, own) ? GLANCE : 0,
    tree: null,
  }))
}

/** Rules of thumb gain nothing at a full table, so there the glance begins as soon as the deck is gone. */
function isNearTheEnd(world: World, own: Player): boolean {
  return world.deckSize === 0 && (!isDuel(world) || own.cardCount <= 2 * world.book.options.tableCards)
}
