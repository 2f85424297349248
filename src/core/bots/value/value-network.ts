import { must } from '@core/base/result'
import { type Action, type Choice, DRAW, FLIP, isLayout } from '../simulator/action'
import { arrange } from '../simulator/arranging'
import { legalActions, playable } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { type Player, STILL_IN } from '../simulator/player'
import type { World } from '../simulator/world'
import { FeatureEncoder } from './features'
import type { Features } from './network'
import { networkKindOf, type Networks } from './networks'

/** How a game is expected to end for one player. */
export interface Prediction {
  /** The chance of finishing first. */
  win: number
  /** The share of the others who finish behind. */
  standing: number
  /** What `world.moves` will be by then. */
  end: number
}

/** The network's third output counts the moves to come in these. */
export const MOVES_A_UNIT = 40
/** What a further round of the table costs in training, as a share of a win. Without it, games go on and on. */
const USUAL_COST = 0.005

/**
 * Estimates the value of a position without search, by what was learned in self-play, and from what its player could
 * know.
 */
export class ValueNetwork {
  /** How many moves it has tried. */
  movesSpent = 0
  /** What a further round of the table costs, as a share of a win. */
  cost = USUAL_COST
  /** For the latest move evaluated. */
  readonly prediction: Prediction = { win: 0, standing: 0, end: 0 }
  readonly after: World
  private readonly encoder: FeatureEncoder
  private readonly networks: Networks

  constructor(networks: Networks, world: World) {
    this.networks = networks
    this.after = world.clone()
    this.encoder = new FeatureEncoder(world.book)
  }

  get features(): Features {
    return this.encoder.features
  }

  /** The choice that looks best. */
  choose<Kind extends Choice>(world: World, player: Player, choices: readonly Kind[]): Kind {
    let best = must(choices[0])
    if (choices.length === 1) return best
    this.encoder.countCards(world, player)
    let bestScore = -Infinity
    for (const choice of choices) {
      const score = this.evaluateCounted(world, player, choice)
      if (score > bestScore) [best, bestScore] = [choice, score]
    }
    return best
  }

  evaluateEach(world: World, player: Player, choices: readonly Choice[]): number[] {
    this.encoder.countCards(world, player)
    return choices.map((choice) => this.evaluateCounted(world, player, choice))
  }

  /** The score of one choice. A flip or a chance draw is judged by how it turns out in this world. */
  evaluate(world: World, player: Player, choice: Choice): number {
    this.encoder.countCards(world, player)
    return this.evaluateCounted(world, player, choice)
  }

  /** The score of a player who has a place. */
  finalScore(world: World, player: Player): number {
    const { prediction } = this
    prediction.win = Number(player.place === 0)
    prediction.standing = 1 - player.place / (world.players.length - 1)
    prediction.end = world.moves
    return scoreOf(world, prediction, this.cost)
  }

  private evaluateCounted(world: World, { seat }: Player, choice: Choice): number {
    const after = this.after.copy(world)
    const player = after.player(seat)
    this.movesSpent++
    if (choice === FLIP || choice === DRAW) {
      perform(after, player, choice)
      this.encoder.countCards(after, player)
    } else {
      // The cards that the move would draw are not the player's to know yet.
      after.deckSize = 0
      after.faceUpToHand &&= world.deckSize === 0
      if (isLayout(choice)) arrange(after, player, choice)
      else perform(after, player, choice)
      after.deckSize = world.deckSize
      after.faceUpToHand = world.faceUpToHand
      if (world.phase === 'setup') after.phase = 'setup'
    }
    return player.place === STILL_IN ? this.predict(after, player) : this.finalScore(after, player)
  }

  private predict(world: World, player: Player): number {
    const { prediction, encoder } = this
    encoder.describe(world, player)
    const outputs = this.networks.of(networkKindOf(world), player.seat).run(encoder.features)
    prediction.win = world.playersOut > 0 ? 0 : chanceOf(outputs[0] ?? 0)
    prediction.standing = chanceOf(outputs[1] ?? 0) * shareStillIn(world)
    prediction.end = world.moves + MOVES_A_UNIT * (outputs[2] ?? 0)
    return scoreOf(world, prediction, this.cost)
  }
}

/** The actions that the network can compare. Where a flip or a chance draw is the usual move, it is the only one. */
export function plainActions(world: World, player: Player): Action[] {
  const actions = legalActions(world, player)
  if (actions[0] === FLIP || (actions[0] === DRAW && !playable(world))) return actions.slice(0, 1)
  return actions.at(-1) === DRAW ? actions.slice(0, -1) : actions
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

/** The share of the others who are still in, and so can yet be beaten. */
export function shareStillIn({ playersIn, players }: World): number {
  return (playersIn - 1) / (players.length - 1)
}

/** The expected value of `rewardFor`. */
export function expectedReward({ book, players }: World, win: number, standing: number): number {
  return book.options.ending === 'firstOut' && players.length > 2 ? win : (win + standing) / 2
}

function scoreOf(world: World, { win, standing, end }: Prediction, cost: number): number {
  return expectedReward(world, win, standing) - (cost * end) / world.players.length
}
