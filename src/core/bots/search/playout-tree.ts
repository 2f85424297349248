import { must } from '@core/base/result'
import { someoneThrowsIn, takeTurn } from '../policy/playout'
import { type Action, type Choice, isLayout } from '../simulator/action'
import { mayChoose, playable } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { type Player, STILL_IN } from '../simulator/player'
import { isDuel, type World } from '../simulator/world'
import { actionCandidates, type Candidate } from './candidates'
import { mixHash, publicHashOf } from './position-hash'

interface Branch extends Candidate<Action> {
  seat: number
  visits: number
  total: number
}

/** A later decision, as the player who faces it would know it. */
interface TreeNode {
  visits: number
  branches: Branch[]
}

/** A node is left to the playout policy until it has been visited this often. */
const VISITS_TO_EXPAND = 4
const MOST_BRANCHES = 5
const DEEPEST = 100
/** How much each point of `priorGap` holds a branch back. */
const PRIOR_WEIGHT = 0.004

interface TreeSettings {
  /** Whether a node is one exact line of play, or every position that looks much the same to the mover. */
  exact: boolean
  exploration: number
  /** How many deals the tree needs to find what a move is good for. */
  minDeals: number
}

/** In a duel nearly every card is known, so lines of play recur. With three or more players they seldom do. */
const DUEL: TreeSettings = { exact: true, exploration: 0.25, minDeals: 36 }
const MULTIPLAYER: TreeSettings = { exact: false, exploration: 0.12, minDeals: 120 }

/**
 * A Monte Carlo search tree, which learns better moves than the playout policy's for the decisions that keep coming
 * up in one search. Its nodes are information sets: they are told apart only by what the table has seen and by the
 * mover's own cards, so no plan can depend on a card that is hidden from whoever follows it.
 */
export class PlayoutTree {
  readonly settings: TreeSettings
  private readonly nodes = new Map<number, TreeNode>()
  private followed: Branch[] = []

  private constructor(settings: TreeSettings) {
    this.settings = settings
  }

  /** Once the deck is gone, playouts meet the same decisions often enough to learn from. */
  static ifUseful(world: World, changes: Partial<TreeSettings> = {}): PlayoutTree | null {
    return world.deckSize === 0
      ? new PlayoutTree({ ...(isDuel(world) ? DUEL : MULTIPLAYER), ...changes })
      : null
  }

  /** Plays on from the searcher's choice for as long as the tree knows the way. */
  follow(world: World, searcher: Player, choice: Choice): void {
    const { exact } = this.settings
    this.followed = []
    let pathHash = isLayout(choice) ? choice.reduce(mixHash, 1) : choice
    while (world.phase === 'play' && searcher.place === STILL_IN && world.moves < DEEPEST) {
      pathHash = mixHash(pathHash, publicHashOf(world))
      if (someoneThrowsIn(world)) continue
      if (world.turn.playsLikeNormal || !playable(world)) {
        takeTurn(world)
        continue
      }
      const branch = this.branchAt(
        mixHash(exact ? pathHash : coarseHashOf(world), world.turn.inPlay.ranks),
        world,
      )
      if (branch && mayChoose(world, branch.choice)) {
        this.followed.push(branch)
        perform(world, world.turn, branch.choice)
      } else if (exact) {
        return
      } else {
        takeTurn(world)
      }
    }
  }

  /** Credits the branches last followed with how the game ended for those who chose them. */
  learn(scoreOf: (seat: number) => number): void {
    for (const branch of this.followed) {
      branch.visits++
      branch.total += scoreOf(branch.seat)
    }
  }

  private branchAt(key: number, world: World): Branch | null {
    const node = this.nodes.get(key) ?? { visits: 0, branches: [] }
    if (node.visits++ === 0) this.nodes.set(key, node)
    if (node.visits <= VISITS_TO_EXPAND) return null
    if (node.branches.length === 0) node.branches = branchesIn(world)
    return selectBranch(node, this.settings.exploration)
  }
}

function branchesIn(world: World): Branch[] {
  return actionCandidates(world, world.turn)
    .slice(0, MOST_BRANCHES)
    .map(({ choice, priorGap }) => ({ choice, priorGap, seat: world.turn.seat, visits: 0, total: 0 }))
}

/** An untried branch is taken to be as good as the first, and a seldom tried one gets a bonus. */
function selectBranch({ visits, branches }: TreeNode, exploration: number): Branch {
  const first = must(branches[0])
  const expected = (first.total + 0.5) / (first.visits + 1)
  const bonus = exploration * Math.sqrt(visits - VISITS_TO_EXPAND)
  const upperBound = (branch: Branch): number => {
    const penalty = PRIOR_WEIGHT * branch.priorGap
    return (branch.total + expected + bonus / (1 + penalty) - penalty) / (branch.visits + 1)
  }
  return branches.reduce((best, branch) => (upperBound(branch) > upperBound(best) ? branch : best))
}

/** The mover's position in rough outline, as one number. */
function coarseHashOf({ pile, turn }: World): number {
  return mixHash(mixHash(mixHash(1, turn.cardCount + 128 * turn.seat), pile.fitting), Math.min(3, pile.size))
}
