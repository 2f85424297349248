import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { Choice } from '../simulator/action'
import type { Candidate } from './candidates'
import type { Evaluator } from './evaluator'
import type { PriorSettings } from './trust'

interface EliminationSettings extends PriorSettings {
  /** In simulated moves. The lap that uses it up is finished. */
  budget: number
  /** Nobody is dropped before this many deals. */
  minDeals: number
  maxDeals?: number
}

interface Arm extends Candidate {
  /** One for each deal so far. */
  scores: number[]
  total: number
}

const DEALS_PER_BATCH = 12
const MOST_DEALS = 1500
/** A runner drops out when it is this many standard errors from gaining anything that matters. */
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
  const { maxDeals = MOST_DEALS } = settings
  const penalty = (priorGap: number): number =>
    priorGap > 0 ? settings.flatPenalty + settings.penaltyPerPoint * priorGap : 0
  const standing = ({ total, priorGap }: Arm): number => (total - penalty(priorGap)) / evaluator.deals
  let arms: Arm[] = candidates
    .slice(0, settings.maxCandidates)
    .map((candidate) => ({ ...candidate, scores: [], total: 0 }))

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

/** The standard error of the difference between two runners' mean scores. */
function standardError(a: Arm, b: Arm, varianceFloor: number): number {
  const deals = a.scores.length
  const mean = (a.total - b.total) / deals
  const squares = a.scores.reduce((sum, score, deal) => sum + (score - must(b.scores[deal]) - mean) ** 2, 0)
  return Math.sqrt(squares + varianceFloor) / deals
}
