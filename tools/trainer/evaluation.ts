import { dealFor } from '@core/bots/play-game'
import { STALL_MOVES } from '@core/bots/policy/heuristic-policy'
import { layoutsFor } from '@core/bots/policy/layouts'
import { normalLayout } from '@core/bots/policy/normal-policy'
import { someoneThrowsIn, takeTurn } from '@core/bots/policy/playout'
import { seededRandom } from '@core/bots/seeded'
import { arrange } from '@core/bots/simulator/arranging'
import { perform } from '@core/bots/simulator/perform'
import { worldOf } from '@core/bots/simulator/translation'
import type { Networks } from '@core/bots/value/networks'
import { plainActions, ValueNetwork } from '@core/bots/value/value-network'
import type { GameSetup } from './game-setups'

const GAMES = 600

/**
 * The share of games that the value network alone wins against the heuristic policy. It is a quick sign of progress,
 * and no more.
 */
export function shareWon({ rules, players }: GameSetup, networks: Networks): number {
  const random = seededRandom(1)
  let wins = 0
  for (let game = 0; game < GAMES; game++) {
    const world = worldOf(dealFor(rules, Array<string>(players).fill('Bot'), random).game)
    const valueNetwork = new ValueNetwork(networks, world)
    const learner = world.player(game % players)
    for (const player of world.players.filter(({ arranged }) => !arranged)) {
      const layouts = player === learner ? layoutsFor(world, player) : [normalLayout(world, player)]
      arrange(world, player, valueNetwork.choose(world, player, layouts.slice(0, 14)))
    }
    while (world.phase !== 'over') {
      if (someoneThrowsIn(world)) continue
      if (world.turn !== learner || world.movesWithoutProgress > STALL_MOVES) takeTurn(world)
      else perform(world, learner, valueNetwork.choose(world, learner, plainActions(world, learner)))
    }
    wins += Number(learner.place === 0)
  }
  return wins / GAMES
}
