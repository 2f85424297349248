import type { Move } from '@shared/moves'
import type { Random } from '@shared/random'
import type { Sight } from './bot'
import { isDuel } from './policy/points'
import { decide } from './search/decide'
import { Tree } from './search/tree'

/**
 * In simulated moves, never in time, so that a seed gives the same move on any machine. At a fuller
 * table the moves are cheaper to simulate, and the differences between choices are smaller.
 */
const BUDGET = { duel: 30_000, crowd: 100_000 }

/** Plays its moves out on many deals of the cards that it cannot see, and plans ahead in the endgame. */
export function expert(sight: Sight, random: Random): Move | null {
  return decide(sight, random, (world) => ({
    budget: isDuel(world) ? BUDGET.duel : BUDGET.crowd,
    tree: Tree.ifUseful(world),
  }))
}
