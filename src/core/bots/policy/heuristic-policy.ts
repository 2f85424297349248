import { type Action, laying, PICK_UP } from '../simulator/action'
import { mayPickUpByChoice, mostOf, playable } from '../simulator/legal'
import { has, leastOf, withoutLeast } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { bestPick, playAgainstStranding } from './house-tactics'
import { scorePickUp, scorePlay } from './move-scores'
import { normalAction } from './normal-policy'
import { isDuel, stageOf } from './points'

/** After this many moves without progress, tactics are going round in circles and habit takes over. */
export const STALL_MOVES = 24

/**
 * The move that rules of thumb like best. With more than two players a block mostly helps a third,
 * and no rules of thumb measured better than habit.
 */
export function heuristicAction(world: World): Action {
  const ranks = playable(world)
  if (!ranks) return world.picking ? bestPick(world) : normalAction(world)
  const shedding = world.book.notLast ? playAgainstStranding(world, ranks) : null
  if (shedding !== null) return shedding
  if (!isDuel(world) || world.movesWithoutProgress > STALL_MOVES) return normalAction(world)

  const mayPickUp = mayPickUpByChoice(world)
  const isForced = !mayPickUp && !withoutLeast(ranks) && mostOf(world, leastOf(ranks)) === 1
  if (isForced) return laying(leastOf(ranks), 1)

  const next = world.after(world.turn)
  const stage = stageOf(world, next)
  let best = PICK_UP
  let bestScore = mayPickUp ? scorePickUp(world, stage) : -Infinity
  for (let rest = ranks; rest; rest = withoutLeast(rest)) {
    const rank = leastOf(rest)
    // The whole set, and then one card of it if the rest is worth keeping.
    const maySplit = has(world.book.precious, rank)
    for (let count = mostOf(world, rank); count > 0; count = maySplit && count > 1 ? 1 : 0) {
      const score = scorePlay(world, stage, next, rank, count)
      if (score > bestScore) {
        best = laying(rank, count)
        bestScore = score
      }
    }
  }
  return best
}
