import type { Action } from '../simulator/action'
import { actionsOf, type Duel } from './duel'
import { Proofs } from './proofs'

/**
 * Whether the seat is sure to go out first, and in how few moves of its own. `action` is the best for whoever chooses
 * next: the seat's quickest win, or the rival's longest defence or escape. It is null where nothing is best.
 */
export type Solution =
  | { outcome: 'win'; moves: number; action: Action | null }
  | { outcome: 'noWin'; action: Action | null }
  | { outcome: 'unknown' }

export interface SolvedAction {
  action: Action
  /** What follows the action. Its `moves` are those still to make, and its `action` is the best reply. */
  then: Solution
}

/** A win that takes longer is unknown. */
const MOST_MOVES = 50
const FARTHEST = 500
const UNKNOWN: Solution = { outcome: 'unknown' }

/** Most escapes are short, but one that goes round in circles is proved only by a search that reaches all of them. */
const further = (horizon: number): number => Math.ceil(horizon * 1.2)

/**
 * Solves a duel and the positions that come of it, within one budget of simulated moves. It remembers what it has
 * proved, so another duel needs another solver.
 */
export class Solver {
  private readonly proofs: Proofs

  constructor(budget: number) {
    this.proofs = new Proofs(budget)
  }

  get spent(): number {
    return this.proofs.spent
  }

  solve(duel: Duel): Solution {
    const { proofs } = this
    if (duel.isOver)
      return duel.isWon ? { outcome: 'win', moves: 0, action: null } : { outcome: 'noWin', action: null }
    let moves = duel.movesNeeded
    let horizon = 1
    // The two searches deepen by turns, whichever has cost less so far.
    for (let lead = 0; !proofs.isSpent && (moves <= MOST_MOVES || horizon <= FARTHEST);) {
      const { spent } = proofs
      if (horizon > FARTHEST || (lead <= 0 && moves <= MOST_MOVES)) {
        if (proofs.wins(duel, moves)) return this.winIn(duel, moves)
        moves++
        lead += proofs.spent - spent
      } else {
        if (proofs.escapes(duel, horizon)) return this.escapeFrom(duel)
        horizon = further(horizon)
        lead -= proofs.spent - spent
      }
    }
    return UNKNOWN
  }

  /** Solves every action, which costs far more than finding the best. */
  solveEach(duel: Duel): SolvedAction[] {
    return actionsOf(duel).map((action) => ({ action, then: this.solve(duel.clone().take(action)) }))
  }

  private winIn(duel: Duel, moves: number): Solution {
    const winsIn = (action: Action, all: number): boolean =>
      this.proofs.wins(duel.clone().take(action), all - duel.costOf(action))
    const action = actionsOf(duel).find((action) =>
      duel.isOwnChoice ? winsIn(action, moves) : !winsIn(action, moves - 1),
    )
    return action === undefined || this.proofs.isSpent ? UNKNOWN : { outcome: 'win', moves, action }
  }

  private escapeFrom(duel: Duel): Solution {
    const isEscape = (action: Action): boolean => this.proofs.hasEscaped(duel.clone().take(action))
    return { outcome: 'noWin', action: duel.isOwnChoice ? null : (actionsOf(duel).find(isEscape) ?? null) }
  }
}
