import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { Choice } from '../simulator/action'
import type { Player } from '../simulator/player'
import { isDuel, type World } from '../simulator/world'
import type { Candidate } from './candidates'
import { isStandoff } from './reward'

/** What came of a choice on one deal, or is expected to. */
export interface Payoff {
  /** The chance of finishing first. */
  win: number
  /** The share of the others who finish behind. */
  standing: number
  /** The reward for the place taken, less the cost of the moves that it took. */
  score: number
}

/** How a search finds out what its choices are worth. It keeps count of what that has cost. */
export interface Evaluator {
  readonly deals: number
  readonly movesSpent: number
  /** Tries every choice on the same new deal, so that its luck cancels out between them. */
  run(choices: readonly Choice[], random: Random): Payoff[]
}

/** How much a search relies on the prior, as against its playouts. */
export interface PriorSettings {
  /** How many of the prior's best candidates are searched. */
  maxCandidates: number
  /** How many wins every candidate but the prior's favourite starts behind by. */
  flatPenalty: number
  /** How many more for each point of its `priorGap`. */
  penaltyPerPoint: number
  /**
   * Added to the sum of squared differences, so that a short run of results does not look certain. If it were below
   * about the square of `flatPenalty`, that penalty alone would end the search after its first batch.
   */
  varianceFloor: number
}

export function priorSettingsFor(world: World, searcher: Player): PriorSettings {
  return isDuel(world) ? duelPriorSettings(world, searcher) : multiplayerPriorSettings(world)
}

/**
 * The deeper the deck, the more a playout is luck, and the more heuristics count. In a stand-off they
 * count for more again, since a move that only luck favoured tends to lengthen the game.
 */
function duelPriorSettings(world: World, searcher: Player): PriorSettings {
  const { deckSize } = world
  return isStandoff(world, searcher)
    ? { maxCandidates: 7, flatPenalty: 0, penaltyPerPoint: 0.01 + 0.005 * deckSize, varianceFloor: 1 }
    : {
        maxCandidates: 7,
        flatPenalty: 0,
        penaltyPerPoint: 0.005 + 0.0015 * deckSize,
        varianceFloor: 2 + deckSize,
      }
}

/**
 * Wins are rare with three or more players, so one lucky playout must not outvote the favourite. Beyond that, the
 * prior says little about which move is best, so more candidates are searched.
 */
function multiplayerPriorSettings({ deckSize }: World): PriorSettings {
  return deckSize > 0
    ? { maxCandidates: 14, flatPenalty: 4, penaltyPerPoint: 0.005, varianceFloor: 16 }
    : { maxCandidates: 14, flatPenalty: 1.5, penaltyPerPoint: 0.001, varianceFloor: 2 }
}

interface EliminationSettings extends PriorSettings {
  /** In simulated moves. The batch of deals that uses it up is finished. */
  budget: number
  /** No candidate is dropped before this many deals. */
  minDeals: number
  maxDeals?: number
}

/** A candidate and its results so far. The word is from multi-armed bandits. */
interface Arm extends Candidate {
  /** One for each deal so far. */
  scores: number[]
  total: number
}

const DEALS_PER_BATCH = 12
const MAX_DEALS = 1500
/** A candidate is dropped when it is this many standard errors from gaining anything that matters. */
const CLEAR_LEAD = 1.6
const NEGLIGIBLE = 0.004

/**
 * Finds the best candidate by playing all of them out on the same deals, and dropping those that
 * fall clearly behind, so that the budget goes to close decisions.
 */
export function successiveElimination(
  candidates: Candidate[],
  evaluator: Evaluator,
  settings: EliminationSettings,
  random: Random,
): Choice {
  const { maxDeals = MAX_DEALS } = settings
  const penalty = (priorGap: number): number =>
    priorGap > 0 ? settings.flatPenalty + settings.penaltyPerPoint * priorGap : 0
  const standing = ({ total, priorGap }: Arm): number => (total - penalty(priorGap)) / evaluator.deals
  let arms: Arm[] = candidates
    .slice(0, settings.maxCandidates)
    .map(({ choice, priorGap }) => ({ choice, priorGap, scores: [], total: 0 }))

  while (arms.length > 1 && evaluator.movesSpent < settings.budget && evaluator.deals < maxDeals) {
    runBatch(arms, evaluator, random)
    const leader = must(arms.sort((a, b) => standing(b) - standing(a))[0])
    const mayCatchUp = (arm: Arm): boolean =>
      standing(leader) - standing(arm) + NEGLIGIBLE <
      CLEAR_LEAD * standardError(leader, arm, settings.varianceFloor)
    if (evaluator.deals >= settings.minDeals) arms = [leader, ...arms.slice(1).filter(mayCatchUp)]
  }
  return must(arms[0]).choice
}

function runBatch(arms: Arm[], evaluator: Evaluator, random: Random): void {
  const choices = arms.map(({ choice }) => choice)
  for (let deal = 0; deal < DEALS_PER_BATCH; deal++) {
    evaluator.run(choices, random).forEach(({ score }, index) => {
      const arm = must(arms[index])
      arm.scores.push(score)
      arm.total += score
    })
  }
}

/** The standard error of the difference between two candidates' mean scores. */
function standardError(a: Arm, b: Arm, varianceFloor: number): number {
  const deals = a.scores.length
  const mean = (a.total - b.total) / deals
  let squares = 0
  for (let deal = 0; deal < deals; deal++) {
    const difference = (a.scores[deal] as number) - (b.scores[deal] as number) - mean
    squares += difference * difference
  }
  return Math.sqrt(squares + varianceFloor) / deals
}
