import type { Action } from '../simulator/action'
import { playable } from '../simulator/legal'
import { leastOf, sizeOf, withoutLeast } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { layingAsUsual } from './habit'
import { isDuel } from './points'

/** How often, out of 256, a rank is picked by whim. It may still be the one that habit would pick. */
const WHIMSY = 115

/**
 * At a fuller table a careful player leaves habit on about one move in three, for reasons that no rule of thumb foresees.
 * A plan that counts on habit is brittle, so playouts have such a player lay any rank that fits, now and then.
 */
export function byWhim(world: World): Action | null {
  const { whim } = world.turn
  if (whim === 0 || isDuel(world)) return null
  // The same deal has the same whims, so that their luck cancels out between the choices tried on it.
  const roll = Math.imul(whim, world.moves + 1) >>> 16
  let ranks = playable(world)
  if (roll >> 8 >= WHIMSY || !withoutLeast(ranks)) return null
  for (let skipped = (roll & 255) % sizeOf(ranks); skipped > 0; skipped--) ranks = withoutLeast(ranks)
  return layingAsUsual(world, leastOf(ranks))
}
