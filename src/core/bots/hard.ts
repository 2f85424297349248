import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from './bot'
import { isDuel } from './policy/points'
import { decide } from './search/decide'
import type { Player } from './simulator/player'
import type { World } from './simulator/world'

/** In simulated moves: a few dozen deals. */
const BUDGET = { duel: 1500, perPlayer: 600 }

/** Counts cards, reads the next player's, and goes by rules of thumb, with a glance ahead near the end. */
export function hard(sight: Sight, random: Random): Move | null {
  return decide(sight, random, (world, own) => ({ budget: budgetIn(world, own), tree: null }))
}

/** Rules of thumb gain little in play at a fuller table, so there the glance begins once the deck is gone. */
function budgetIn(world: World, own: Player): number {
  if (world.deckSize > 0) return 0
  if (!isDuel(world)) return BUDGET.perPlayer * world.playersIn
  return own.cardCount <= 2 * world.book.options.tableCards ? BUDGET.duel : 0
}
