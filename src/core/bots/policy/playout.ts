import { type Action, laying, PASS } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { endGame } from '../simulator/landing'
import { cutInWith } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { type Player, STILL_IN } from '../simulator/player'
import { has } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { heuristicAction } from './heuristic-policy'
import { normalAction, normalLayout } from './normal-policy'
import { noisyAction } from './whim'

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

/** What a player does out of turn: everyone quick-draws plain cards, and tacticians cut in too. */
export function throwInOf(world: World, player: Player): Action {
  const { top, counting } = world.pile
  if (!player.playsLikeNormal && world.book.options.cutIn) {
    const rank = world.book.tunnelling && !cutInWith(world, player, top) ? counting : top
    const count = cutInWith(world, player, rank)
    if (count > 0) return laying(rank, count)
  }
  const quickDraws = world.quickDrawer === player && world.quickDraws > 0 && has(world.book.plain, top)
  return quickDraws ? laying(top, world.quickDraws) : PASS
}

export function someoneThrowsIn(world: World): boolean {
  if (world.quickDraws === 0 && !world.book.options.cutIn) return false
  for (const player of world.players) {
    const action = throwInOf(world, player)
    if (action === PASS) continue
    perform(world, player, action)
    return true
  }
  return false
}
