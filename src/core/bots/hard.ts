import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from './bot'
import { isDuel } from './policy/points'
import { decide } from './search/decide'
import type { Contender } from './simulator/contender'
import type { World } from './simulator/world'

/** In simulated moves: a few dozen deals. */
const GLANCE = { duel: 1500, eachInCrowd: 600 }

/** Counts cards, reads the next player's, and goes by rules of thumb, with a glance ahead near the end. */
export function hard(sight: Sight, random: Random): Move | null {
  return decide(sight, random, (world, own) => ({ budget: glance(world, own), tree: null }))
}

/** Rules of thumb gain little in play at a fuller table, so there the glance begins once the deck is gone. */
function glance(world: World, own: Contender): number {
  if (world.deckSize > 0) return 0
  if (!isDuel(world)) return GLANCE.eachInCrowd * world.playersIn
  return own.cardCount <= 2 * world.book.options.tableCards ? GLANCE.duel : 0
}
