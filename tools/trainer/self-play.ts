import type { Random } from '@core/base/random'
import { dealFor } from '@core/bots/play-game'
import { byHabit, habitualLayout } from '@core/bots/policy/habit'
import { layoutsFor } from '@core/bots/policy/layouts'
import { throwInOf } from '@core/bots/policy/playout'
import { PATIENCE } from '@core/bots/policy/tactics'
import { type Choice, isLayout, PASS } from '@core/bots/simulator/action'
import { arrange } from '@core/bots/simulator/arranging'
import { type Contender, STILL_IN } from '@core/bots/simulator/contender'
import { worldOf } from '@core/bots/simulator/dealt-world'
import { endGame } from '@core/bots/simulator/landing'
import { legalActions } from '@core/bots/simulator/legal'
import { perform } from '@core/bots/simulator/perform'
import type { World } from '@core/bots/simulator/world'
import {
  type Crowding,
  crowdingOf,
  Intuition,
  plainActions,
  type Prospects,
  shareAtStake,
  type Weights,
} from '@core/bots/value/intuition'
import type { Facts } from '@core/bots/value/network'
import { anyOf, type Fixture } from './tables'

/** A position just after a player's move, and what they made of it. */
export interface Impression {
  facts: Facts
  crowding: Crowding
  moves: number
  shareAtStake: number
  /** What they expected of the move that they made, and of the best, which differ when they were exploring. */
  expected: Prospects
  passedUp: Prospects | null
}

/** One player's game. */
export interface Experience {
  impressions: Impression[]
  outcome: Prospects
}

const HABITUAL_ONE_IN = 10
const EXPLORE_ONE_IN = 80
const LAYOUTS_TRIED = 14
/** Early in training, games go round in circles. One that lasts this long is judged as a stalemate would be. */
const LONGEST_GAME = 400

/** One game in the simulator, in which each seat plays by intuition, or now and then by habit as Normal does. */
export class SelfPlay {
  readonly world: World
  private readonly intuition: Intuition
  private readonly impressions: Impression[][]
  private readonly turnsBegun: number[]

  constructor(
    { rules, players }: Fixture,
    weights: Weights,
    private readonly random: Random,
  ) {
    this.world = worldOf(dealFor(rules, Array<string>(players).fill('Bot'), random).game)
    this.intuition = new Intuition(weights, this.world)
    this.impressions = this.world.players.map(() => [])
    this.turnsBegun = this.world.players.map(() => 0)
    for (const player of this.world.players) player.habitual = random(HABITUAL_ONE_IN) === 0
  }

  play(): Experience[] {
    const { world, intuition } = this
    for (const player of world.players) if (!player.arranged) this.setUp(player)
    while (world.phase !== 'over') {
      if (world.moves >= LONGEST_GAME) endGame(world)
      else if (!world.players.some((player) => this.throwsIn(player))) this.takeTurn(world.turn)
    }
    return this.impressions.map((impressions, seat) => {
      intuition.settle(world, world.player(seat))
      return { impressions, outcome: { ...intuition.prospects } }
    })
  }

  private setUp(player: Contender): void {
    const { world } = this
    if (player.habitual) arrange(world, player, habitualLayout(world, player))
    else this.decide(player, layoutsFor(world, player).slice(0, LAYOUTS_TRIED))
  }

  private throwsIn(player: Contender): boolean {
    const { world } = this
    if (player === world.turn || player.place !== STILL_IN) return false
    const usual = throwInOf(world, player)
    if (usual === PASS && (player.habitual || world.quickDrawer !== player || world.quickDraws === 0))
      return false
    if (player.habitual) perform(world, player, usual)
    return player.habitual || this.decide(player, legalActions(world, player)) !== PASS
  }

  private takeTurn(player: Contender): void {
    const { world, random } = this
    if (player.habitual) return perform(world, player, byHabit(world))
    if (this.mayRearrange(player))
      this.decide(player, [PASS, ...layoutsFor(world, player).slice(0, LAYOUTS_TRIED)])
    const isInRut = random(PATIENCE) < world.movesWithoutProgress - PATIENCE
    this.decide(player, isInRut ? [byHabit(world)] : plainActions(world, player))
  }

  /** The simulator does not count turns, so this does, nearly as the engine would. */
  private mayRearrange({ seat, hand }: Contender): boolean {
    const { book, drewChance, picking } = this.world
    if (drewChance || picking || hand.size === 0) return false
    return (this.turnsBegun[seat] = (this.turnsBegun[seat] ?? 0) + 1) <= book.options.rearrangeTurns
  }

  private decide(player: Contender, choices: readonly Choice[]): Choice {
    const { world, intuition, random } = this
    const best = intuition.choose(world, player, choices)
    const choice = random(EXPLORE_ONE_IN) === 0 ? anyOf(choices, random) : best
    const weighed = (option: Choice): Prospects => {
      intuition.weigh(world, player, option)
      return { ...intuition.prospects }
    }
    const passedUp = choice === best ? null : weighed(best)
    const expected = weighed(choice)
    const { after } = intuition
    if (after.player(player.seat).place === STILL_IN) {
      this.impressions[player.seat]?.push({
        facts: intuition.facts.slice(),
        crowding: crowdingOf(after),
        moves: after.moves,
        shareAtStake: shareAtStake(after),
        expected,
        passedUp,
      })
    }
    if (isLayout(choice)) arrange(world, player, choice)
    else perform(world, player, choice)
    return choice
  }
}
