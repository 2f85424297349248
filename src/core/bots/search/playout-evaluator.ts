import type { Random } from '@core/base/random'
import { MAX_PLAYERS } from '@core/rules/options'
import type { PossibleWorlds } from '../knowledge/possible-worlds'
import { playOut, takeTurn } from '../policy/playout'
import { type Choice, isLayout, PASS } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { perform } from '../simulator/perform'
import type { World } from '../simulator/world'
import type { PlayoutTree } from './playout-tree'
import { moveCost, rewardFor } from './reward'
import type { Evaluator, Payoff } from './successive-elimination'

/** Plays choices out to the end of the game, by heuristics. */
export class PlayoutEvaluator implements Evaluator {
  deals = 0
  movesSpent = 0
  private trial: World | undefined
  /** Each seat's, in the latest playout. */
  private readonly scores = new Float64Array(MAX_PLAYERS)

  /** `costShare` is how much of the usual cost of a move the searcher pays. The others pay all of it. */
  constructor(
    private readonly worlds: PossibleWorlds,
    private readonly tree: PlayoutTree | null,
    private readonly costShare = 1,
  ) {}

  run(choices: readonly Choice[], random: Random): Payoff[] {
    const world = this.worlds.sample(random)
    const trial = (this.trial ??= world.clone())
    this.deals++
    return choices.map((choice) => this.tryOut(trial.copy(world), choice))
  }

  private tryOut(world: World, choice: Choice): Payoff {
    const searcher = world.player(this.worlds.view.own.seat)
    const cost = moveCost(world, searcher)
    if (isLayout(choice)) arrange(world, searcher, choice)
    // Whoever passes must not be offered the same throw-in again.
    else if (choice === PASS) takeTurn(world)
    else perform(world, searcher, choice)

    this.tree?.follow(world, searcher, choice)
    playOut(world, searcher)
    const { scores } = this
    for (const player of world.players)
      scores[player.seat] =
        rewardFor(world, player) - (player === searcher ? this.costShare : 1) * cost * world.moves
    this.tree?.learn(scores)
    this.movesSpent += world.moves
    const { place } = searcher
    return {
      win: Number(place === 0),
      standing: 1 - place / (world.players.length - 1),
      score: scores[searcher.seat] as number,
    }
  }
}
