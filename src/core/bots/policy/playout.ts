import { type Action, laying, PASS } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { type Contender, STILL_IN } from '../simulator/contender'
import { endGame } from '../simulator/landing'
import { cutInWith } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { has } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { byHabit, habitualLayout } from './habit'
import { byTactics } from './tactics'
import { byWhim } from './whim'

/** A playout that lasts longer is going round in circles, and is judged as a stalemate would be. */
const LONGEST_PLAYOUT = 400

/** Plays on until `player` has a place. */
export function playOut(world: World, player: Contender): void {
  if (world.phase === 'setup') {
    for (const other of world.players)
      if (!other.arranged) arrange(world, other, habitualLayout(world, other))
  }
  while (player.place === STILL_IN) {
    if (world.moves >= LONGEST_PLAYOUT) endGame(world)
    else if (!someoneThrowsIn(world)) takeTurn(world)
  }
}

export function takeTurn(world: World): void {
  perform(world, world.turn, world.turn.habitual ? byHabit(world) : (byWhim(world) ?? byTactics(world)))
}

/** What a player does out of turn: everyone quick-draws plain cards, and tacticians cut in too. */
export function throwInOf(world: World, player: Contender): Action {
  const { top, counting } = world.pile
  if (!player.habitual && world.book.options.cutIn) {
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
