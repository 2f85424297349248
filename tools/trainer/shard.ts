import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import { seededRandom } from '@core/bots/seeded'
import { Arithmetic, NUMBER, vectorKernel } from '@core/bots/value/arithmetic'
import { ARCHITECTURES, NETWORK_KINDS, Networks, WEIGHT_COUNT, weightsIn } from '@core/bots/value/networks'
import type { Prediction } from '@core/bots/value/value-network'
import { anyOf, type GameSetup, randomSetup } from './game-setups'
import { type Example, Gradient } from './gradient'
import { SelfPlay, type Trajectory } from './self-play'

/** What a shard shares with the trainer. */
export interface Share {
  seed: number
  weights: Float32Array
  slopes: Float32Array
}

const SETUPS = 1500
/** Playing a position costs more than learning from it, so each is learned from a few times. */
const POSITIONS_A_ROUND = { played: 800, learned: 2000 }
const RUNS_REMEMBERED = 15_000
/** Learning from short runs of many games is steadier than from the whole of a few. */
const POSITIONS_A_RUN = 12
/**
 * How much of a position's target comes from later in the game, and not from the very next position: the λ of TD(λ).
 * It falls as the networks come to know more than one game's luck can tell them.
 */
const LAMBDA = { first: 0.75, last: 0.35 }

/** One thread's part of training: it plays games with the weights as they are, and works out how to improve them. */
export class Shard {
  private readonly random: Random
  private readonly setups: GameSetup[]
  private readonly arithmetic = new Arithmetic(vectorKernel(3 * NUMBER * WEIGHT_COUNT))
  private readonly weights = this.arithmetic.vector(WEIGHT_COUNT)
  private readonly slopes = this.arithmetic.vector(WEIGHT_COUNT)
  private readonly runs: Example[][] = []
  private runsMade = 0
  private positionsDue = 0

  constructor(private readonly share: Share) {
    this.random = seededRandom(share.seed)
    this.setups = Array.from({ length: SETUPS }, () => randomSetup(this.random))
  }

  /** Leaves a gradient in the shared `slopes`, and tells how many games it played. */
  playRound(progress: number): number {
    const lambda = LAMBDA.first + progress * (LAMBDA.last - LAMBDA.first)
    this.weights.set(this.share.weights)
    const games = this.arithmetic.withScratch(() => this.play(lambda))
    this.arithmetic.withScratch(() => this.learn())
    this.share.slopes.set(this.slopes)
    return games
  }

  private play(lambda: number): number {
    const { random } = this
    const networks = new Networks(this.weights, this.arithmetic)
    let games = 0
    for (this.positionsDue += POSITIONS_A_ROUND.played; this.positionsDue > 0; games++) {
      for (const trajectory of new SelfPlay(anyOf(this.setups, random), networks, random).play()) {
        const examples = examplesFrom(trajectory, lambda)
        this.positionsDue -= examples.length
        while (examples.length > 0)
          this.runs[this.runsMade++ % RUNS_REMEMBERED] = examples.splice(0, POSITIONS_A_RUN)
      }
    }
    return games
  }

  private learn(): void {
    const [weights, slopes] = [weightsIn(this.weights), weightsIn(this.slopes.fill(0))]
    const gradients = new Map(
      NETWORK_KINDS.map((kind) => [
        kind,
        new Gradient(weights[kind], slopes[kind], ARCHITECTURES[kind].groups, this.arithmetic),
      ]),
    )
    for (let learned = 0; learned < POSITIONS_A_ROUND.learned;) {
      const run = anyOf(this.runs, this.random)
      for (const example of run) must(gradients.get(example.kind)).add(example)
      learned += run.length
    }
    for (const gradient of gradients.values()) gradient.finish()
  }
}

function examplesFrom({ observations, outcome }: Trajectory, lambda: number): Example[] {
  let later = outcome
  return observations.toReversed().map(({ features, kind, moves, shareStillIn, expected, passedUp }) => {
    const example = {
      features,
      kind,
      // Once someone is out, first place is gone, and there is nothing to learn about it.
      win: shareStillIn < 1 ? null : later.win,
      standing: Math.min(1, later.standing / shareStillIn),
      movesToCome: later.end - moves,
    }
    // What came after a move made to explore says nothing about the positions before it.
    later = passedUp ?? blend(expected, later, lambda)
    return example
  })
}

function blend(near: Prediction, far: Prediction, lambda: number): Prediction {
  const mix = (from: number, to: number): number => from + lambda * (to - from)
  return {
    win: mix(near.win, far.win),
    standing: mix(near.standing, far.standing),
    end: mix(near.end, far.end),
  }
}
