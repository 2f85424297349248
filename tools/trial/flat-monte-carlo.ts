import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { PossibleWorlds } from '@core/bots/knowledge/possible-worlds'
import { normal } from '@core/bots/normal'
import { type Action, laying } from '@core/bots/simulator/action'
import { legalActions, mostOf, playable } from '@core/bots/simulator/legal'
import { perform } from '@core/bots/simulator/perform'
import { STILL_IN } from '@core/bots/simulator/player'
import { leastOf } from '@core/bots/simulator/ranks'
import { moveOf } from '@core/bots/simulator/translation'
import type { World } from '@core/bots/simulator/world'
import type { Move } from '@core/engine/shared/moves'

const PLAYOUTS = 150
const AT_RANDOM_ONE_IN = 10

/**
 * A yardstick that shares none of Expert's ideas. It remembers the cards that were picked up and infers nothing else,
 * plays each move out 150 times, and makes the one that won most often. It is for games with no arranging or throw-ins.
 */
export function flatMonteCarlo(sight: Sight, random: Random): Move | null {
  const { view } = sight
  if (view.turn !== view.own.seat) return normal(sight)
  const worlds = new PossibleWorlds(sight, { infers: false })
  const start = worlds.sample(random)
  const actions = legalActions(start, start.turn)
  const world = start.clone()
  const wins = actions.map(() => 0)
  for (let playout = 0; playout < PLAYOUTS && actions.length > 1; playout++) {
    const dealt = worlds.sample(random)
    actions.forEach((action, index) => {
      const own = world.copy(dealt).turn
      perform(world, own, action)
      while (own.place === STILL_IN) perform(world, world.turn, lowestOrAny(world, random))
      wins[index] = must(wins[index]) + Number(own.place === 0)
    })
  }
  return moveOf(worlds.book, view, must(actions[wins.indexOf(Math.max(...wins))]))
}

function lowestOrAny(world: World, random: Random): Action {
  const ranks = playable(world)
  if (ranks && random(AT_RANDOM_ONE_IN) > 0) return laying(leastOf(ranks), mostOf(world, leastOf(ranks)))
  const actions = legalActions(world, world.turn)
  return must(actions[random(actions.length)])
}
