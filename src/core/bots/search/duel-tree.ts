import { must } from '@core/base/result'
import { type Action, type Choice, isLayout } from '../simulator/action'
import type { Player } from '../simulator/player'
import { leastOf, withoutLeast } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { expectedReward, plainActions, shareStillIn, type ValueNetwork } from '../value/value-network'
import { mixHash, publicHashOf } from './position-hash'
import type { Payoff } from './successive-elimination'

const EXPLORATION = 0.1
/** The network's estimate counts for as much as this many visits. */
const ESTIMATE_VISITS = 2

interface Branch {
  action: Action
  seat: number
  /** The value network's estimate of it. */
  estimate: number
  visits: number
  total: number
}

/**
 * Master's search tree for a duel. Each decision starts from the value network's estimates, and comes to prefer what
 * has turned out well. Decisions are told apart only by what the table has seen and by the mover's own cards.
 */
export class DuelTree {
  /** Whether the latest decision had not come up before. */
  isNew = false
  private readonly decisions = new Map<number, Branch[]>()
  private followed: Branch[] = []
  private pathHash = 0

  constructor(private readonly valueNetwork: ValueNetwork) {}

  begin(choice: Choice): void {
    this.pathHash = isLayout(choice) ? choice.reduce(mixHash, 1) : choice
    this.isNew = false
    this.followed = []
  }

  actionIn(world: World): Action {
    const { inPlay } = world.turn
    let key = (this.pathHash = mixHash(this.pathHash, publicHashOf(world)))
    for (let rest = inPlay.ranks; rest; rest = withoutLeast(rest))
      key = mixHash(key, leastOf(rest) + 16 * inPlay.count(leastOf(rest)))
    const known = this.decisions.get(key)
    const branches = known ?? this.branchesIn(world)
    this.isNew = !known
    this.valueNetwork.movesSpent++
    if (!known) this.decisions.set(key, branches)
    const chosen = selectBranch(branches)
    this.followed.push(chosen)
    this.pathHash = mixHash(this.pathHash, chosen.action)
    return chosen.action
  }

  /** Credits the line last followed. What the searcher does not win, the rival does, and both pay for the moves. */
  learn(start: World, searcher: Player, { win, standing, score }: Payoff): void {
    const cost = expectedReward(start, win, standing) - score
    const rivalScore =
      expectedReward(start, start.playersOut > 0 ? 0 : 1 - win, shareStillIn(start) - standing) - cost
    for (const chosen of this.followed) {
      chosen.visits++
      chosen.total += chosen.seat === searcher.seat ? score : rivalScore
    }
  }

  private branchesIn(world: World): Branch[] {
    const { seat } = world.turn
    const actions = plainActions(world, world.turn)
    const estimates = actions.length > 1 ? this.valueNetwork.evaluateEach(world, world.turn, actions) : [0]
    return actions
      .map((action, index) => ({ action, seat, estimate: must(estimates[index]), visits: 0, total: 0 }))
      .sort((a, b) => b.estimate - a.estimate)
  }
}

/** If the favourite has done better or worse than its estimate, the others are expected to as well. */
function selectBranch(branches: Branch[]): Branch {
  const favourite = must(branches[0])
  if (favourite.visits === 0 || branches.length === 1) return favourite
  const bias =
    (favourite.total - favourite.visits * favourite.estimate) / (favourite.visits + ESTIMATE_VISITS)
  const bonus = EXPLORATION * Math.sqrt(branches.reduce((sum, { visits }) => sum + visits, 0))
  const upperBound = ({ estimate, visits, total }: Branch): number =>
    (total + ESTIMATE_VISITS * (estimate + bias)) / (visits + ESTIMATE_VISITS) + bonus / (1 + visits)
  return branches.reduce((best, other) => (upperBound(other) > upperBound(best) ? other : best))
}
