import { must } from '@core/base/result'
import { someoneThrowsIn, takeTurn } from '../policy/playout'
import { isDuel } from '../policy/points'
import { type Action, type Choice, isLayout } from '../simulator/action'
import { type Contender, STILL_IN } from '../simulator/contender'
import { mayChoose, playable } from '../simulator/legal'
import { perform } from '../simulator/perform'
import type { World } from '../simulator/world'
import { actionCandidates, type Candidate } from './candidates'
import { glimpseOf, mix } from './mix'

interface Branch extends Candidate<Action> {
  seat: number
  visits: number
  total: number
}

/** A later decision, as the player who faces it would know it. */
interface Fork {
  visits: number
  branches: Branch[]
}

/** A fork is left to rules of thumb until it has come up this often. */
const RIPE = 4
const MOST_BRANCHES = 5
const DEEPEST = 100
/** How much a point of doubt holds a branch back. */
const CAUTION = 0.004

interface Outlook {
  /** Whether a fork is one exact line of play, or every position that looks much the same to the mover. */
  exact: boolean
  curiosity: number
  /** How many deals the tree needs to find what a move is good for. */
  grace: number
}

/** In a duel nearly every card is known, so lines of play recur. At a fuller table they seldom do. */
const DUEL: Outlook = { exact: true, curiosity: 0.25, grace: 36 }
const CROWD: Outlook = { exact: false, curiosity: 0.12, grace: 120 }

/**
 * Learns better moves than rules of thumb for the decisions that keep coming up in one search. Forks
 * are told apart only by what the table has seen and by the mover's own cards, so no plan can depend
 * on a card that is hidden from whoever follows it.
 */
export class Tree {
  readonly outlook: Outlook
  private readonly forks = new Map<number, Fork>()
  private followed: Branch[] = []

  private constructor(outlook: Outlook) {
    this.outlook = outlook
  }

  /** Once the deck is gone, playouts meet the same decisions often enough to learn from. */
  static ifUseful(world: World, changes: Partial<Outlook> = {}): Tree | null {
    return world.deckSize === 0 ? new Tree({ ...(isDuel(world) ? DUEL : CROWD), ...changes }) : null
  }

  /** Plays on from the searcher's choice for as long as the tree knows the way. */
  follow(world: World, searcher: Contender, choice: Choice): void {
    const { exact } = this.outlook
    this.followed = []
    let trail = isLayout(choice) ? choice.reduce(mix, 1) : choice
    while (world.phase === 'play' && searcher.place === STILL_IN && world.moves < DEEPEST) {
      trail = mix(trail, glimpseOf(world))
      if (someoneThrowsIn(world)) continue
      if (world.turn.habitual || !playable(world)) {
        takeTurn(world)
        continue
      }
      const branch = this.branchAt(mix(exact ? trail : outlineOf(world), world.turn.inPlay.ranks), world)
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
    const fork = this.forks.get(key) ?? { visits: 0, branches: [] }
    if (fork.visits++ === 0) this.forks.set(key, fork)
    if (fork.visits <= RIPE) return null
    if (fork.branches.length === 0) fork.branches = branchesIn(world)
    return mostPromising(fork, this.outlook.curiosity)
  }
}

function branchesIn(world: World): Branch[] {
  return actionCandidates(world, world.turn)
    .slice(0, MOST_BRANCHES)
    .map(({ choice, doubt }) => ({ choice, doubt, seat: world.turn.seat, visits: 0, total: 0 }))
}

/** An untried branch is taken to be as good as the first, and a seldom tried one gets a bonus. */
function mostPromising({ visits, branches }: Fork, curiosity: number): Branch {
  const first = must(branches[0])
  const expected = (first.total + 0.5) / (first.visits + 1)
  const bonus = curiosity * Math.sqrt(visits - RIPE)
  const promise = (branch: Branch): number => {
    const caution = CAUTION * branch.doubt
    return (branch.total + expected + bonus / (1 + caution) - caution) / (branch.visits + 1)
  }
  return branches.reduce((best, branch) => (promise(branch) > promise(best) ? branch : best))
}

/** The mover's position in rough outline, as one number. */
function outlineOf({ pile, turn }: World): number {
  return mix(mix(mix(1, turn.cardCount + 128 * turn.seat), pile.fitting), Math.min(3, pile.size))
}
