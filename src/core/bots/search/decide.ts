import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from '../bot'
import { PossibleWorlds } from '../knowledge/possible-worlds'
import type { Player } from '../simulator/player'
import { moveOf } from '../simulator/translation'
import type { World } from '../simulator/world'
import { candidatesFor, choiceToEndStall, isStalled } from './candidates'
import { PlayoutEvaluator } from './playout-evaluator'
import type { PlayoutTree } from './playout-tree'
import { priorSettingsFor, successiveElimination } from './successive-elimination'

/** How hard a level thinks about one decision. */
export interface Effort {
  /** In simulated moves. With none, the move that heuristics like best is made. */
  budget: number
  tree: PlayoutTree | null
}

export function decide(
  sight: Sight,
  random: Random,
  effortFor: (world: World, own: Player) => Effort,
): Move | null {
  const { view } = sight
  const worlds = new PossibleWorlds(sight)
  const world = worlds.sample(random)
  const candidates = candidatesFor(world, view)
  if (candidates.length === 0) return null
  if (isStalled(world, random)) return moveOf(worlds.book, view, choiceToEndStall(candidates, random))

  const own = world.player(view.own.seat)
  const { budget, tree } = effortFor(world, own)
  const settings = { budget, minDeals: tree?.settings.minDeals ?? 0, ...priorSettingsFor(world, own) }
  return moveOf(
    worlds.book,
    view,
    successiveElimination(candidates, new PlayoutEvaluator(worlds, tree), settings, random),
  )
}
