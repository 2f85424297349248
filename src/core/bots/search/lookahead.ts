import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PossibleWorlds } from '../knowledge/possible-worlds'
import { normalAction, normalLayout } from '../policy/normal-policy'
import { someoneThrowsIn } from '../policy/playout'
import { type Action, type Choice, DRAW, FLIP, isLayout, PASS } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { perform } from '../simulator/perform'
import { type Player, STILL_IN } from '../simulator/player'
import type { World } from '../simulator/world'
import { plainActions, type ValueNetwork } from '../value/value-network'
import type { DuelTree } from './duel-tree'
import type { Evaluator, Payoff } from './successive-elimination'

/** Of what is still to be decided about a choice's worth, this much is left to the rounds that follow each one. */
const LEFT_TO_LATER = 0.7
/** The tree is followed no deeper than this, since a line may go round in circles. */
const LONGEST_LINE = 60

/**
 * Plays a few rounds on from each choice, with everyone moving by the value network on what they could know, and
 * averages the network's estimates for the searcher along the way. That has far less luck in it than a game played to
 * its end.
 */
export class Lookahead implements Evaluator {
  deals = 0
  private readonly spentBefore: number
  private readonly trial: World

  /**
   * With no `rounds`, the network judges the choice directly. With a `tree`, rounds are counted from where the search
   * leaves it.
   */
  constructor(
    private readonly worlds: PossibleWorlds,
    private readonly valueNetwork: ValueNetwork,
    private readonly rounds: number,
    private readonly lines: DuelTree | null = null,
  ) {
    this.spentBefore = valueNetwork.movesSpent
    this.trial = valueNetwork.after.clone()
  }

  get movesSpent(): number {
    return this.valueNetwork.movesSpent - this.spentBefore
  }

  run(choices: readonly Choice[], random: Random): Payoff[] {
    const dealt = this.worlds.sample(random)
    this.deals++
    return choices.map((choice) => {
      const world = this.trial.copy(dealt)
      const searcher = world.player(this.worlds.view.own.seat)
      this.lines?.begin(choice)
      const payoff = this.tryOut(world, searcher, choice)
      this.lines?.learn(dealt, searcher, payoff)
      return payoff
    })
  }

  private tryOut(world: World, searcher: Player, first: Choice): Payoff {
    const { valueNetwork, lines } = this
    const payoff = { win: 0, standing: 0, score: 0 }
    let undecided = 1
    const credit = (score: number, share: number): Payoff => {
      payoff.win += undecided * share * valueNetwork.prediction.win
      payoff.standing += undecided * share * valueNetwork.prediction.standing
      payoff.score += undecided * share * score
      undecided *= 1 - share
      return payoff
    }

    for (let round = 0, choice = first; ; choice = this.actionIn(world)) {
      if (!lines || round > 0 || lines.isNew || world.moves > LONGEST_LINE) {
        const score = valueNetwork.evaluate(world, searcher, choice)
        if (round++ === this.rounds) return credit(score, 1)
        credit(score, 1 - LEFT_TO_LATER)
      }
      this.playOn(world, searcher, choice)
      if (searcher.place !== STILL_IN) return credit(valueNetwork.finalScore(world, searcher), 1)
    }
  }

  /** Makes the searcher's choice, and everyone's moves until the searcher is next in turn or has a place. */
  private playOn(world: World, searcher: Player, choice: Choice): void {
    if (isLayout(choice)) arrange(world, searcher, choice)
    // Whoever passes must not be offered the same throw-in again.
    else if (choice === PASS) perform(world, world.turn, this.actionIn(world))
    else perform(world, searcher, choice)
    for (const other of world.players) if (!other.arranged) arrange(world, other, normalLayout(world, other))

    while (searcher.place === STILL_IN) {
      if (someoneThrowsIn(world)) continue
      if (world.turn === searcher) return
      perform(world, world.turn, this.actionIn(world))
    }
  }

  private actionIn(world: World): Action {
    const { turn } = world
    if (turn.playsLikeNormal) return normalAction(world)
    return this.lines?.actionIn(world) ?? this.valueNetwork.choose(world, turn, plainActions(world, turn))
  }
}

export interface Estimate {
  choice: Choice
  win: number
  score: number
}

/** A gamble is judged by how it turns out, so it takes more deals. */
const DEALS = { usual: 3, forGamble: 40 }

/** The value network's estimate of each choice with no search, averaged over a few deals. */
export function estimateChoices(
  choices: readonly Choice[],
  worlds: PossibleWorlds,
  valueNetwork: ValueNetwork,
  random: Random,
): Estimate[] {
  const onePly = new Lookahead(worlds, valueNetwork, 0)
  const deals = choices.includes(FLIP) || choices.includes(DRAW) ? DEALS.forGamble : DEALS.usual
  const estimated = choices.map((choice) => ({ choice, win: 0, score: 0 }))
  while (onePly.deals < deals) {
    onePly.run(choices, random).forEach(({ win, score }, index) => {
      const estimate = must(estimated[index])
      estimate.win += win / deals
      estimate.score += score / deals
    })
  }
  return estimated
}
