import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from './bot'
import { decide } from './search/decide'
import { PlayoutTree } from './search/playout-tree'
import { isDuel, type World } from './simulator/world'

/**
 * In simulated moves, never in time, so that a seed gives the same move on any machine. With three or more
 * players the differences between choices are smaller, and no choice counts for more than the layout.
 */
const BUDGET = { duel: 30_000, multiplayer: 150_000, multiplayerSetUp: 450_000 }

/** Plays its moves out on many deals of the cards that it cannot see, and plans ahead in the endgame. */
export function expert(sight: Sight, random: Random): Move | null {
  return decide(sight, random, (world) => ({ budget: budgetIn(world), tree: PlayoutTree.ifUseful(world) }))
}

function budgetIn(world: World): number {
  if (isDuel(world)) return BUDGET.duel
  return world.phase === 'setup' ? BUDGET.multiplayerSetUp : BUDGET.multiplayer
}
