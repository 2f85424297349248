import { playOut, takeTurn } from '../policy/playout'
import { type Choice, isLayout, PASS } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { perform } from '../simulator/perform'
import type { Player } from '../simulator/player'
import type { World } from '../simulator/world'

/** Makes a choice in `world` and plays the game out. Gives the place that `seat` takes, from 0. */
export function tryOut(world: World, seat: number, choice: Choice): number {
  const player: Player = world.player(seat)
  if (isLayout(choice)) arrange(world, player, choice)
  else if (choice === PASS) takeTurn(world)
  else perform(world, player, choice)
  playOut(world, player)
  return player.place
}
