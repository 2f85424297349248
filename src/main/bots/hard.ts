import type { Move } from '@shared/moves'
import type { Random } from '@shared/random'
import type { Sight } from './bot'
import { PossibleWorlds } from './knowledge/worlds'
import { candidatesFor } from './search/candidates'
import { moveOf } from './simulator/translation'

/** Counts cards and reads the next player's, then goes by rules of thumb without looking ahead. */
export function hard(sight: Sight, random: Random): Move | null {
  const worlds = new PossibleWorlds(sight)
  const [favourite] = candidatesFor(worlds.sample(random), sight.view)
  return favourite ? moveOf(worlds.book, sight.view, favourite.choice) : null
}
