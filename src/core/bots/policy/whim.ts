import type { Action } from '../simulator/action'
import { playable } from '../simulator/legal'
import { leastOf, sizeOf, withoutLeast } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { layingAsNormal } from './normal-policy'
import { isDuel } from './points'

/** How often, out of 256, a rank is picked by whim. It may still be the one that habit would pick. */
const NOISE_RATE = 115

/**
 * At a fuller table a careful player leaves habit on about one move in three, for reasons that no rule of thumb foresees.
 * A plan that counts on habit is brittle, so playouts have such a player lay any rank that fits, now and then.
 */
export function noisyAction(world: World): Action | null {
  const { noiseSeed } = world.turn
  if (noiseSeed === 0 || isDuel(world)) return null
  // The same deal has the same whims, so that their luck cancels out between the choices tried on it.
  const roll = Math.imul(noiseSeed, world.moves + 1) >>> 16
  let ranks = playable(world)
  if (roll >> 8 >= NOISE_RATE || !withoutLeast(ranks)) return null
  for (let skipped = (roll & 255) % sizeOf(ranks); skipped > 0; skipped--) ranks = withoutLeast(ranks)
  return layingAsNormal(world, leastOf(ranks))
}
