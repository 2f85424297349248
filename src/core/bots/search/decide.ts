import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from '../bot'
import { PossibleWorlds } from '../knowledge/worlds'
import type { Contender } from '../simulator/contender'
import { moveOf } from '../simulator/translation'
import type { World } from '../simulator/world'
import { candidatesFor } from './candidates'
import { race } from './race'
import { isInRut, wayOutOfRut } from './rut'
import type { Tree } from './tree'
import { Trials } from './trials'
import { trustInPlayouts } from './trust'

/** How hard a level thinks about one decision. */
export interface Effort {
  /** In simulated moves. With none, the move that rules of thumb like best is made. */
  budget: number
  tree: Tree | null
}

export function decide(
  sight: Sight,
  random: Random,
  effortFor: (world: World, own: Contender) => Effort,
): Move | null {
  const { view } = sight
  const worlds = new PossibleWorlds(sight)
  const world = worlds.sample(random)
  const candidates = candidatesFor(world, view)
  if (candidates.length === 0) return null
  if (isInRut(world, random)) return moveOf(worlds.book, view, wayOutOfRut(candidates, random))

  const own = world.player(view.own.seat)
  const { budget, tree } = effortFor(world, own)
  const terms = { budget, grace: tree?.outlook.grace ?? 0, ...trustInPlayouts(world, own) }
  return moveOf(worlds.book, view, race(candidates, new Trials(worlds, tree), terms, random))
}
