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
  /** Most are never expanded, and are only a count of visits. */
  private readonly nodes = new Map<number, TreeNode | number>()
  /** The branches of the latest playout are the first `depth` of these. */
  private readonly followed: Branch[] = []
  private depth = 0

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
    this.depth = 0
    let pathHash = isLayout(choice) ? choice.reduce(mixHash, 1) : choice
    while (world.phase === 'play' && searcher.place === STILL_IN && world.moves < DEEPEST) {
      if (exact) pathHash = mixHash(pathHash, publicHashOf(world))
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
        this.followed[this.depth++] = branch
        perform(world, world.turn, branch.choice)
      } else if (exact) {
        return
      } else {
        takeTurn(world)
      }
    }
  }

  /** Credits the branches last followed with the scores, by seat, of those who chose them. */
  learn(scores: Float64Array): void {
    for (let index = 0; index < this.depth; index++) {
      const branch = this.followed[index] as Branch
      branch.visits++
      branch.total += scores[branch.seat] as number
    }
  }

  private branchAt(key: number, world: World): Branch | null {
    let node = this.nodes.get(key) ?? 0
    if (typeof node === 'number') {
      node = node < VISITS_TO_EXPAND ? node + 1 : { visits: node, branches: branchesIn(world) }
      this.nodes.set(key, node)
      if (typeof node === 'number') return null
    }
    node.visits++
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
  let best = branches[0] as Branch
  if (branches.length === 1) return best
  const expected = (best.total + 0.5) / (best.visits + 1)
  const bonus = exploration * Math.sqrt(visits - VISITS_TO_EXPAND)
  let bestBound = -Infinity
  for (let index = 0; index < branches.length; index++) {
    const branch = branches[index] as Branch
    const penalty = PRIOR_WEIGHT * branch.priorGap
    const upperBound = (branch.total + expected + bonus / (1 + penalty) - penalty) / (branch.visits + 1)
    if (upperBound <= bestBound) continue
    best = branch
    bestBound = upperBound
  }
  return best
}

/** The mover's position in rough outline, as one number. */
function coarseHashOf({ pile, turn }: World): number {
  return mixHash(mixHash(mixHash(1, turn.cardCount + 128 * turn.seat), pile.fitting), Math.min(3, pile.size))
}
