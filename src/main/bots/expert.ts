import type { Move } from '@shared/moves'
import type { Random } from '@shared/random'
import type { Sight } from './bot'
import { PossibleWorlds } from './knowledge/worlds'
import { candidatesFor } from './search/candidates'
import { race } from './search/race'
import { moveOf } from './simulator/translation'

/** Tries the moves that `hard` would consider on many deals of the cards that it cannot see. */
export function expert(sight: Sight, random: Random): Move | null {
  const worlds = new PossibleWorlds(sight)
  const candidates = candidatesFor(worlds.sample(random), sight.view)
  return candidates.length > 0 ? moveOf(worlds.book, sight.view, race(worlds, candidates, random)) : null
}
