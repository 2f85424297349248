import type { Random } from '@core/base/random'
import { dealFor } from '@core/bots/play-game'
import { STALL_MOVES } from '@core/bots/policy/heuristic-policy'
import { layoutsFor } from '@core/bots/policy/layouts'
import { normalAction, normalLayout } from '@core/bots/policy/normal-policy'
import { throwInOf } from '@core/bots/policy/playout'
import { type Choice, isLayout, PASS } from '@core/bots/simulator/action'
import { arrange } from '@core/bots/simulator/arranging'
import { endGame } from '@core/bots/simulator/landing'
import { legalActions } from '@core/bots/simulator/legal'
import { perform } from '@core/bots/simulator/perform'
import { type Player, STILL_IN } from '@core/bots/simulator/player'
import { worldOf } from '@core/bots/simulator/translation'
import type { World } from '@core/bots/simulator/world'
import type { Features } from '@core/bots/value/network'
import { type NetworkKind, networkKindOf, type Networks } from '@core/bots/value/networks'
import { plainActions, type Prediction, shareStillIn, ValueNetwork } from '@core/bots/value/value-network'
import { anyOf, type GameSetup } from './game-setups'

/** A position just after a player's move, and what they made of it. */
export interface Observation {
  features: Features
  kind: NetworkKind
  moves: number
  shareStillIn: number
  /** What they expected of the move that they made, and of the best, which differ when they were exploring. */
  expected: Prediction
  passedUp: Prediction | null
}

/** One player's game. */
export interface Trajectory {
  observations: Observation[]
  outcome: Prediction
}

const NORMAL_ONE_IN = 10
const EXPLORE_ONE_IN = 80
const LAYOUTS_TRIED = 14
/** Early in training, games go round in circles. One that lasts this long is judged as a stalemate would be. */
const LONGEST_GAME = 400

/** One game in the simulator, in which each seat plays by the value network, or now and then as Normal does. */
export class SelfPlay {
  readonly world: World
  private readonly valueNetwork: ValueNetwork
  private readonly observations: Observation[][]
  private readonly turnsBegun: number[]

  constructor(
    { rules, players }: GameSetup,
    networks: Networks,
    private readonly random: Random,
  ) {
    this.world = worldOf(dealFor(rules, Array<string>(players).fill('Bot'), random).game)
    this.valueNetwork = new ValueNetwork(networks, this.world)
    this.observations = this.world.players.map(() => [])
    this.turnsBegun = this.world.players.map(() => 0)
    for (const player of this.world.players) player.playsLikeNormal = random(NORMAL_ONE_IN) === 0
  }

  play(): Trajectory[] {
    const { world, valueNetwork } = this
    for (const player of world.players) if (!player.arranged) this.setUp(player)
    while (world.phase !== 'over') {
      if (world.moves >= LONGEST_GAME) endGame(world)
      else if (!world.players.some((player) => this.throwsIn(player))) this.takeTurn(world.turn)
    }
    return this.observations.map((observations, seat) => {
      valueNetwork.finalScore(world, world.player(seat))
      return { observations, outcome: { ...valueNetwork.prediction } }
    })
  }

  private setUp(player: Player): void {
    const { world } = this
    if (player.playsLikeNormal) arrange(world, player, normalLayout(world, player))
    else this.decide(player, layoutsFor(world, player).slice(0, LAYOUTS_TRIED))
  }

  private throwsIn(player: Player): boolean {
    const { world } = this
    if (player === world.turn || player.place !== STILL_IN) return false
    const usual = throwInOf(world, player)
    if (usual === PASS && (player.playsLikeNormal || world.quickDrawer !== player || world.quickDraws === 0))
      return false
    if (player.playsLikeNormal) perform(world, player, usual)
    return player.playsLikeNormal || this.decide(player, legalActions(world, player)) !== PASS
  }

  private takeTurn(player: Player): void {
    const { world, random } = this
    if (player.playsLikeNormal) return perform(world, player, normalAction(world))
    if (this.mayRearrange(player))
      this.decide(player, [PASS, ...layoutsFor(world, player).slice(0, LAYOUTS_TRIED)])
    const isStalled = random(STALL_MOVES) < world.movesWithoutProgress - STALL_MOVES
    this.decide(player, isStalled ? [normalAction(world)] : plainActions(world, player))
  }

  /** The simulator does not count turns, so this does, nearly as the engine would. */
  private mayRearrange({ seat, hand }: Player): boolean {
    const { book, drewChance, picking } = this.world
    if (drewChance || picking || hand.size === 0) return false
    return (this.turnsBegun[seat] = (this.turnsBegun[seat] ?? 0) + 1) <= book.options.rearrangeTurns
  }

  private decide(player: Player, choices: readonly Choice[]): Choice {
    const { world, valueNetwork, random } = this
    const best = valueNetwork.choose(world, player, choices)
    const choice = random(EXPLORE_ONE_IN) === 0 ? anyOf(choices, random) : best
    const weighed = (option: Choice): Prediction => {
      valueNetwork.evaluate(world, player, option)
      return { ...valueNetwork.prediction }
    }
    const passedUp = choice === best ? null : weighed(best)
    const expected = weighed(choice)
    const { after } = valueNetwork
    if (after.player(player.seat).place === STILL_IN) {
      this.observations[player.seat]?.push({
        features: valueNetwork.features.slice(),
        kind: networkKindOf(after),
        moves: after.moves,
        shareStillIn: shareStillIn(after),
        expected,
        passedUp,
      })
    }
    if (isLayout(choice)) arrange(world, player, choice)
    else perform(world, player, choice)
    return choice
  }
}
