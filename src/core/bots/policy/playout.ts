import { type Action, laying, PASS } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { endGame } from '../simulator/landing'
import { cutInWith, playable } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { type Player, STILL_IN } from '../simulator/player'
import { has, leastOf, sizeOf, withoutLeast } from '../simulator/ranks'
import { isDuel, type World } from '../simulator/world'
import { heuristicAction } from './heuristic-policy'
import { layingAsNormal, normalAction, normalLayout } from './normal-policy'

/** A playout that lasts longer is going round in circles, and is judged as a stalemate would be. */
const LONGEST_PLAYOUT = 400

/** Plays on until `player` has a place. */
export function playOut(world: World, player: Player): void {
  if (world.phase === 'setup') {
    for (const other of world.players) if (!other.arranged) arrange(world, other, normalLayout(world, other))
  }
  while (player.place === STILL_IN) {
    if (world.moves >= LONGEST_PLAYOUT) endGame(world)
    else if (!someoneThrowsIn(world)) takeTurn(world)
  }
}

export function takeTurn(world: World): void {
  perform(
    world,
    world.turn,
    world.turn.playsLikeNormal ? normalAction(world) : (noisyAction(world) ?? heuristicAction(world)),
  )
}

/**
 * What a player does out of turn. Everyone quick-draws plain cards, and those who do not play like Normal cut in too.
 */
export function throwInOf(world: World, player: Player): Action {
  const { top, counting } = world.pile
  if (!player.playsLikeNormal && world.book.cutIn) {
    const rank = world.book.tunnelling && !cutInWith(world, player, top) ? counting : top
    const count = cutInWith(world, player, rank)
    if (count > 0) return laying(rank, count)
  }
  const quickDraws = world.quickDrawer === player && world.quickDraws > 0 && has(world.book.plain, top)
  return quickDraws ? laying(top, world.quickDraws) : PASS
}

export function someoneThrowsIn(world: World): boolean {
  return (world.quickDraws > 0 || world.book.cutIn) && firstThrowIn(world)
}

function firstThrowIn(world: World): boolean {
  const { players } = world
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player
    const action = throwInOf(world, player)
    if (action === PASS) continue
    perform(world, player, action)
    return true
  }
  return false
}

/** How often, out of 256, a rank is picked at random. It may still be the one that Normal would pick. */
const NOISE_RATE = 115

/**
 * Playout noise. With three or more players, a careful player deviates from Normal on about one move in three, for
 * reasons that no heuristic foresees. A plan that counts on Normal's moves is brittle, so playouts sometimes have
 * such a player lay any rank that fits.
 */
export function noisyAction(world: World): Action | null {
  const { noiseSeed } = world.turn
  if (noiseSeed === 0 || isDuel(world)) return null
  // The same deal has the same noise, so that its luck cancels out between the choices tried on it.
  const roll = Math.imul(noiseSeed, world.moves + 1) >>> 16
  let ranks = playable(world)
  if (roll >> 8 >= NOISE_RATE || !withoutLeast(ranks)) return null
  for (let skipped = (roll & 255) % sizeOf(ranks); skipped > 0; skipped--) ranks = withoutLeast(ranks)
  return layingAsNormal(world, leastOf(ranks))
}
