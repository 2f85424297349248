import type { Random } from '@core/base/random'
import type { Move } from '@core/engine/shared/moves'
import type { Sight } from './bot'
import { PossibleWorlds } from './knowledge/possible-worlds'
import { bestInDuel } from './search/master-duel'
import { bestInMultiplayer } from './search/master-multiplayer'
import { moveOf } from './simulator/translation'
import { isDuel } from './simulator/world'

/** Goes by what it learned in self-play as well as by search, and never misses a short forced win. */
export function master(sight: Sight, random: Random): Move | null {
  const worlds = worldsForMaster(sight)
  const world = worlds.sample(random)
  const choice = (isDuel(world) ? bestInDuel : bestInMultiplayer)(worlds, world, random)
  return choice === null ? null : moveOf(worlds.book, sight.view, choice)
}

/** The duel's network and solver were made and measured with Expert's deals. */
export function worldsForMaster(sight: Sight): PossibleWorlds {
  const { seats, places } = sight.view
  return new PossibleWorlds(sight, { weighs: seats.length - places.length > 2 })
}
