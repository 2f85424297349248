import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from './bot'
import { decide } from './search/decide'
import type { Player } from './simulator/player'
import { isDuel, type World } from './simulator/world'

/** In simulated moves: a few dozen deals. */
const BUDGET = { duel: 1500, perPlayer: 600 }

/** Counts cards, infers the next player's, and follows the heuristic policy, with a short search near the end. */
export function hard(sight: Sight, random: Random): Move | null {
  return decide(sight, random, (world, own) => ({ budget: budgetIn(world, own), tree: null }))
}

/** Heuristics gain little with three or more players, so there the search begins as soon as the deck is gone. */
function budgetIn(world: World, own: Player): number {
  if (world.deckSize > 0) return 0
  if (!isDuel(world)) return BUDGET.perPlayer * world.playersIn
  return own.cardCount <= 2 * world.book.options.tableCards ? BUDGET.duel : 0
}
