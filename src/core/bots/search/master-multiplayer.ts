import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PossibleWorlds } from '../knowledge/possible-worlds'
import type { Choice } from '../simulator/action'
import { STILL_IN } from '../simulator/player'
import type { World } from '../simulator/world'
import { ValueNetwork } from '../value/value-network'
import { learnedNetworks } from '../value/weights-file'
import { candidatesFor, choiceToEndStall, isStalled } from './candidates'
import { type Estimate, estimateChoices } from './lookahead'
import { PlayoutEvaluator } from './playout-evaluator'
import { PlayoutTree } from './playout-tree'
import { type Evaluator, type Payoff, successiveElimination } from './successive-elimination'

/**
 * Expert drops a choice long before its budget is spent. Master keeps choices for longer. The budget is in simulated
 * moves.
 */
const SETTINGS = {
  budget: 700_000,
  maxDeals: 2300,
  minDeals: 240,
  maxCandidates: 14,
  flatPenalty: 0,
  penaltyPerPoint: 0,
  varianceFloor: 100,
}
/** With more players than this the budget shrinks, to keep a decision within five times Expert's time. */
const FULL_BUDGET_PLAYERS = 4
/** A longer search can afford to explore more in its tree. */
const EXPLORATION = 0.35
/** The share of Expert's cost for a move that Master charges itself. */
const COST_SHARE = 0.15
/**
 * The value network's weight beside the playouts, which are close to the truth only when the others play like Normal.
 */
const NETWORK_WEIGHT = { amongNormal: 0.25, amongDeviating: 0.9 }

/** Master's choice while three or more are in, or null if it has none. */
export function bestInMultiplayer(worlds: PossibleWorlds, world: World, random: Random): Choice | null {
  const candidates = candidatesFor(world, worlds.view)
  if (candidates.length < 2) return candidates[0]?.choice ?? null
  if (isStalled(world, random)) return choiceToEndStall(candidates, random)

  const choices = candidates.map(({ choice }) => choice)
  const estimated = estimateChoices(choices, worlds, new ValueNetwork(learnedNetworks(), world), random)
  const playouts = new PlayoutEvaluator(
    worlds,
    PlayoutTree.ifUseful(world, { exploration: EXPLORATION }),
    COST_SHARE,
  )
  const blended = new BlendedEvaluator(playouts, estimated, networkWeightIn(world, worlds.view.own.seat))
  const budget = SETTINGS.budget * Math.min(1, FULL_BUDGET_PLAYERS / world.playersIn)
  return successiveElimination(candidates, blended, { ...SETTINGS, budget }, random)
}

function networkWeightIn({ players }: World, ownSeat: number): number {
  const others = players.filter(({ seat, place }) => seat !== ownSeat && place === STILL_IN)
  const share = others.filter(({ hasDeviated }) => hasDeviated).length / others.length
  return NETWORK_WEIGHT.amongNormal + share * (NETWORK_WEIGHT.amongDeviating - NETWORK_WEIGHT.amongNormal)
}

/**
 * Adds the value network's estimate to each playout's score. The network alone is weaker here, but its errors are
 * different ones.
 */
class BlendedEvaluator implements Evaluator {
  private readonly estimates: Map<Choice, number>

  constructor(
    private readonly first: Evaluator,
    estimated: Estimate[],
    private readonly weight: number,
  ) {
    this.estimates = new Map(estimated.map(({ choice, score }) => [choice, score]))
  }

  get deals(): number {
    return this.first.deals
  }

  get movesSpent(): number {
    return this.first.movesSpent
  }

  run(choices: readonly Choice[], random: Random): Payoff[] {
    const payoffs = this.first.run(choices, random)
    choices.forEach(
      (choice, index) => (must(payoffs[index]).score += this.weight * must(this.estimates.get(choice))),
    )
    return payoffs
  }
}
