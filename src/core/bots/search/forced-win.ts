import type { PossibleWorlds } from '../knowledge/possible-worlds'
import type { Action } from '../simulator/action'
import type { World } from '../simulator/world'
import { Duel, isSolvable } from '../solver/duel'
import { Solver } from '../solver/solver'

/** In simulated moves. */
const BUDGET = 6000
/** A win that is further off than this is seldom forced, and costs too much to prove. */
const MOST_MOVES_NEEDED = 6

/** The first action of a win that no reply and no hidden card can prevent, if one can be proved. */
export function forcedWin(worlds: PossibleWorlds, world: World): Action | null {
  const { seat, offer } = worlds.view.own
  if (!isSolvable(world) || offer.arrange) return null
  const rival = world.after(world.player(seat))
  const duel = Duel.of(world, seat, { seen: worlds.shownBy(rival.seat) })
  if (!duel.isOwnChoice || duel.movesNeeded > MOST_MOVES_NEEDED) return null
  const solution = new Solver(BUDGET).solve(duel)
  return solution.outcome === 'win' ? solution.action : null
}
