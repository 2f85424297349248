import { dealFor } from '@core/bots/play-game'
import { habitualLayout } from '@core/bots/policy/habit'
import { layoutsFor } from '@core/bots/policy/layouts'
import { someoneThrowsIn, takeTurn } from '@core/bots/policy/playout'
import { PATIENCE } from '@core/bots/policy/tactics'
import { seededRandom } from '@core/bots/seeded'
import { arrange } from '@core/bots/simulator/arranging'
import { worldOf } from '@core/bots/simulator/dealt-world'
import { perform } from '@core/bots/simulator/perform'
import { Intuition, plainActions, type Weights } from '@core/bots/value/intuition'
import { weightsIn } from '@core/bots/value/packing'
import type { Fixture } from './tables'
import { vectorOf, VECTORS, withScratch } from './vectors'

const GAMES = 600

/** The share of games that intuition alone wins against rules of thumb. It is a quick sign of progress, and no more. */
export function shareWon(fixture: Fixture, flat: Float32Array): number {
  return withScratch(() => winsOf(fixture, weightsIn(vectorOf(flat), VECTORS))) / GAMES
}

function winsOf({ rules, players }: Fixture, weights: Weights): number {
  const random = seededRandom(1)
  let wins = 0
  for (let game = 0; game < GAMES; game++) {
    const world = worldOf(dealFor(rules, Array<string>(players).fill('Bot'), random).game)
    const intuition = new Intuition(weights, world)
    const learner = world.player(game % players)
    for (const player of world.players.filter(({ arranged }) => !arranged)) {
      const layouts = player === learner ? layoutsFor(world, player) : [habitualLayout(world, player)]
      arrange(world, player, intuition.choose(world, player, layouts.slice(0, 14)))
    }
    while (world.phase !== 'over') {
      if (someoneThrowsIn(world)) continue
      if (world.turn !== learner || world.movesWithoutProgress > PATIENCE) takeTurn(world)
      else perform(world, learner, intuition.choose(world, learner, plainActions(world, learner)))
    }
    wins += Number(learner.place === 0)
  }
  return wins
}
