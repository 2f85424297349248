import type { Random } from '@shared/random'
import { must } from '@shared/result'
import type { PossibleWorlds } from '../knowledge/worlds'
import type { Choice } from '../simulator/action'
import type { World } from '../simulator/world'
import type { Candidate } from './candidates'
import { tryOut } from './trial'

export const K = {
  budget: 40000,
  batch: 12,
  most: 7,
  z: 1.6,
  prior: 0.04,
  fade: 0.0001,
  haste: 0.001,
  hasteIdle: 0.0001,
  maxDeals: 600,
  eps: 0.004,
}

interface Runner extends Candidate {
  /** One for each deal so far. */
  scores: number[]
  total: number
}

/**
 * Finds the best candidate by playing each out on the same sampled deals, dropping those that fall
 * clearly behind, so that the budget goes to close decisions.
 */
export function race(worlds: PossibleWorlds, candidates: Candidate[], random: Random): Choice {
  const { seat } = worlds.view.own
  let runners: Runner[] = candidates
    .slice(0, K.most)
    .map((candidate) => ({ ...candidate, scores: [], total: 0 }))
  let trial: World | undefined
  for (
    let spent = 0, deals = 0;
    runners.length > 1 && spent < K.budget && deals < K.maxDeals;
    deals += K.batch
  ) {
    for (let deal = 0; deal < K.batch; deal++) {
      const world = worlds.sample(random)
      trial ??= world.clone()
      const haste = K.haste + K.hasteIdle * world.movesWithoutProgress
      for (const runner of runners) {
        const place = tryOut(trial.copy(world), seat, runner.choice)
        const score = prizeFor(world, place) - haste * trial.moves
        runner.scores.push(score)
        runner.total += score
        spent += trial.moves
      }
    }
    runners = stillInTheRace(runners)
  }
  return must(runners[0]).choice
}

/** Winning counts most. Where play goes on after that, so does keeping clear of last place. */
function prizeFor({ book, players }: World, place: number): number {
  if (place === 0) return 1
  return book.options.ending === 'lastLeft' ? 0.5 * (1 - place / (players.length - 1)) : 0
}

function standing({ total, scores, doubt }: Runner): number {
  return (total - K.prior * doubt) / scores.length - K.fade * doubt
}

function stillInTheRace(runners: Runner[]): Runner[] {
  const sorted = runners.toSorted((a, b) => standing(b) - standing(a))
  const leader = must(sorted[0])
  return sorted.filter(
    (runner) =>
      runner === leader || standing(leader) - standing(runner) + K.eps < K.z * noiseBetween(leader, runner),
  )
}

function noiseBetween(a: Runner, b: Runner): number {
  const deals = a.scores.length
  const mean = (a.total - b.total) / deals
  // One imagined upset keeps a short run of equal results from looking like certainty.
  let squares = 1
  for (let deal = 0; deal < deals; deal++)
    squares += ((a.scores[deal] ?? 0) - (b.scores[deal] ?? 0) - mean) ** 2
  return Math.sqrt(squares) / deals
}
