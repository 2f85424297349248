import { isDuel } from '../policy/points'
import type { Player } from '../simulator/player'
import type { World } from '../simulator/world'
import { isStandoff } from './reward'

/** How far a race goes by its playouts, and how far by rules of thumb. */
export interface PriorSettings {
  /** How many candidates run. */
  maxCandidates: number
  /** How many wins any doubt at all sets a candidate back at the start. */
  flatPenalty: number
  /** How many more for each point of it. */
  penaltyPerPoint: number
  /**
   * Imagined deals that went the other way, which keep a short run of results from looking certain.
   * With fewer than about the square of the head start, that alone would end a race at its first lap.
   */
  varianceFloor: number
}

export function priorSettingsFor(world: World, searcher: Player): PriorSettings {
  return isDuel(world) ? duelPriorSettings(world, searcher) : multiplayerPriorSettings(world)
}

/**
 * The deeper the deck, the more a playout is luck, and the more rules of thumb count. In a stand-off they
 * count for more again, since a move that only luck favoured tends to lengthen the game.
 */
function duelPriorSettings(world: World, searcher: Player): PriorSettings {
  const { deckSize } = world
  return isStandoff(world, searcher)
    ? { maxCandidates: 7, flatPenalty: 0, penaltyPerPoint: 0.01 + 0.005 * deckSize, varianceFloor: 1 }
    : {
        maxCandidates: 7,
        flatPenalty: 0,
        penaltyPerPoint: 0.005 + 0.0015 * deckSize,
        varianceFloor: 2 + deckSize,
      }
}

/**
 * Wins are rare at a fuller table, so one lucky playout must not outvote the favourite. Beyond that,
 * rules of thumb say little about which move is best, so more of them run.
 */
function multiplayerPriorSettings({ deckSize }: World): PriorSettings {
  return deckSize > 0
    ? { maxCandidates: 14, flatPenalty: 4, penaltyPerPoint: 0.005, varianceFloor: 16 }
    : { maxCandidates: 14, flatPenalty: 1.5, penaltyPerPoint: 0.001, varianceFloor: 2 }
}
