import { sightOf } from '@core/bots/bot'
import { PossibleWorlds } from '@core/bots/knowledge/possible-worlds'
import { normal } from '@core/bots/normal'
import { dealFor, playMatch } from '@core/bots/play-game'
import { playOut } from '@core/bots/policy/playout'
import { seededRandom } from '@core/bots/seeded'
import { perform } from '@core/bots/simulator/perform'
import { plainActions, ValueNetwork } from '@core/bots/value/value-network'
import { learnedWeights } from '@core/bots/value/weights-file'
import { apply } from '@core/engine/apply'
import { presetRules } from '@core/rules/presets'

export interface SimulatorSpeed {
  /** Moves a second in playouts where everyone plays as `normal` does, choosing the moves included. */
  simulator: number
  /** The same with both players using Expert's rules of thumb. */
  simulatorWithTactics: number
  /** Moves a second through the engine's `apply`, replaying `normal` games whose moves are already chosen. */
  engine: number
  /** Moves a second that Master's network judges, in games where both players go by it. */
  evaluator: number
}

const DEALS = 500
const WARM_UP_MS = 300
const MEASURE_MS = 1000

/** Takes about five seconds, on heads-up games of 10's & 2's. */
export function measureSimulator(): SimulatorSpeed {
  const random = seededRandom(1)
  const rules = presetRules('tens-and-twos')
  const deals = Array.from({ length: DEALS }, () => dealFor(rules, ['North', 'South'], random))
  const worlds = deals.map((dealt) => new PossibleWorlds(sightOf(dealt, 0)).sample(random))
  const games = deals.slice(0, DEALS / 5).map((dealt) => ({
    start: dealt.game,
    moves: playMatch(dealt, [normal, normal], random).record.moves,
  }))
  const trial = worlds[0].clone()

  const simulate = (playsLikeNormal: boolean) => (): number => {
    let moves = 0
    for (const world of worlds) {
      for (const player of trial.copy(world).players) player.playsLikeNormal = playsLikeNormal
      playOut(trial, trial.player(0))
      moves += trial.moves
    }
    return moves
  }
  const judge = (): number => {
    const valueNetwork = new ValueNetwork(learnedWeights(), trial)
    for (const world of worlds.slice(0, DEALS / 10)) {
      for (trial.copy(world); trial.phase !== 'over';)
        perform(trial, trial.turn, valueNetwork.choose(trial, trial.turn, plainActions(trial, trial.turn)))
    }
    return valueNetwork.movesSpent
  }
  const replay = (): number => {
    let moves = 0
    for (const match of games) {
      let game = match.start
      for (const move of match.moves) {
        const outcome = apply(game, move)
        if (outcome.ok) game = outcome.value.game
      }
      moves += game.step
    }
    return moves
  }
  return {
    simulator: rateOf(simulate(true)),
    simulatorWithTactics: rateOf(simulate(false)),
    evaluator: rateOf(judge),
    engine: rateOf(replay),
  }
}

function rateOf(makeMoves: () => number): number {
  const runFor = (ms: number): number => {
    const start = performance.now()
    let moves = 0
    while (performance.now() - start < ms) moves += makeMoves()
    return Math.round((1000 * moves) / (performance.now() - start))
  }
  runFor(WARM_UP_MS)
  return runFor(MEASURE_MS)
}
