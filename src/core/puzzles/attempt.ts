import { PASS } from '@core/bots/simulator/action'
import { moveOf } from '@core/bots/simulator/translation'
import { Solver } from '@core/bots/solver/solver'
import type { Game } from '@core/engine/game'
import type { Move } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import { duelIn } from './duels'
import { parseMove, formatMove } from './notation'
import { type Puzzle, RIVAL, straysOf } from './puzzle'

/**
 * After a wrong move the rival goes out first whatever the player does: for certain if it is `lost`, and as the
 * face-down cards happen to lie if it is `gambled`.
 */
export type AttemptState = 'onLine' | 'solved' | 'lost' | 'gambled'

/** In simulated moves. The generator keeps only refutations that need a small part of this. */
const BUDGET = 100_000

/** How an attempt stands once a move, by either seat, has led to this game. */
export function stateAfter(puzzle: Puzzle, before: AttemptState, move: Move, game: Game): AttemptState {
  if (before !== 'onLine') return before
  if (formatMove(move) === puzzle.line[game.step - 1])
    return game.step === puzzle.line.length ? 'solved' : 'onLine'
  const { outcome } = new Solver(BUDGET).solve(duelIn(game, RIVAL, straysOf(puzzle)))
  return outcome === 'win' ? 'lost' : 'gambled'
}

/** A seat's move on the line. Off it, the rival's quickest win or the player's longest defence. */
export function nextMove(puzzle: Puzzle, state: AttemptState, game: Game, seat: number): Move | null {
  if (!game.turn) return null
  const isInTurn = game.turn.seat === seat
  if (state === 'onLine') {
    const text = puzzle.line[game.step]
    return isInTurn && text ? parseMove(game, text) : null
  }
  const duel = duelIn(game, RIVAL)
  if (isInTurn && duel.stage === 'throwIn') duel.take(PASS)
  if (duel.mover.seat !== seat) return null
  const solution = new Solver(BUDGET).solve(duel)
  if (solution.outcome !== 'win' || solution.action === null) return null
  return moveOf(duel.world.book, playerView(game, seat), solution.action)
}
