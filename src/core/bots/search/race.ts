import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { Choice } from '../simulator/action'
import type { Candidate } from './candidates'
import type { Evaluator } from './evaluator'
import type { Trust } from './trust'

interface RaceTerms extends Trust {
  /** In simulated moves. The lap that uses it up is finished. */
  budget: number
  /** Nobody is dropped before this many deals. */
  grace: number
  mostDeals?: number
}

interface Runner extends Candidate {
  /** One for each deal so far. */
  scores: number[]
  total: number
}

const DEALS_A_LAP = 12
const MOST_DEALS = 1500
/** A runner drops out when it is this many standard errors from gaining anything that matters. */
const CLEAR_LEAD = 1.6
const NEGLIGIBLE = 0.004

/**
 * Finds the best candidate by playing all of them out on the same deals, and dropping those that
 * fall clearly behind, so that the budget goes to close decisions.
 */
export function race(
  candidates: Candidate[],
  evaluator: Evaluator,
  terms: RaceTerms,
  random: Random,
): Choice {
  const { mostDeals = MOST_DEALS } = terms
  const setback = (doubt: number): number => (doubt > 0 ? terms.headStart + terms.handicap * doubt : 0)
  const standing = ({ total, doubt }: Runner): number => (total - setback(doubt)) / evaluator.deals
  let runners: Runner[] = candidates
    .slice(0, terms.field)
    .map((candidate) => ({ ...candidate, scores: [], total: 0 }))

  while (runners.length > 1 && evaluator.movesSpent < terms.budget && evaluator.deals < mostDeals) {
    runLap(runners, evaluator, random)
    const leader = must(runners.sort((a, b) => standing(b) - standing(a))[0])
    const mayCatchUp = (runner: Runner): boolean =>
      standing(leader) - standing(runner) + NEGLIGIBLE <
      CLEAR_LEAD * noiseBetween(leader, runner, terms.upsets)
    if (evaluator.deals >= terms.grace) runners = [leader, ...runners.slice(1).filter(mayCatchUp)]
  }
  return must(runners[0]).choice
}

function runLap(runners: Runner[], evaluator: Evaluator, random: Random): void {
  const choices = runners.map(({ choice }) => choice)
  for (let deal = 0; deal < DEALS_A_LAP; deal++) {
    evaluator.run(choices, random).forEach(({ score }, index) => {
      const runner = must(runners[index])
      runner.scores.push(score)
      runner.total += score
    })
  }
}

/** The standard error of the difference between two runners' mean scores. */
function noiseBetween(a: Runner, b: Runner, upsets: number): number {
  const deals = a.scores.length
  const mean = (a.total - b.total) / deals
  const squares = a.scores.reduce((sum, score, deal) => sum + (score - must(b.scores[deal]) - mean) ** 2, 0)
  return Math.sqrt(squares + upsets) / deals
}
