import { must } from '@core/base/result'
import { normalAction } from '@core/bots/policy/normal-policy'
import type { Action } from '@core/bots/simulator/action'
import { moveOf } from '@core/bots/simulator/translation'
import { actionsOf } from '@core/bots/solver/duel'
import { Solver } from '@core/bots/solver/solver'
import { apply } from '@core/engine/apply'
import type { Game } from '@core/engine/game'
import type { GameEvent } from '@core/engine/shared/events'
import type { Move } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import { duelIn } from '@core/puzzles/duels'
import { gameOf, PLAYER, type PuzzleSetting, RIVAL, straysOf } from '@core/puzzles/puzzle'

/** One move of a winning line. */
export interface LineMove {
  before: Game
  action: Action
  move: Move
  events: GameEvent[]
}

/** One of the player's moves, with all that they might have done instead. */
export interface LineDecision extends LineMove {
  normalMove: Action
  /** Each with how many moves the rival then needs to go out. */
  wrong: { action: Action; refutedIn: number }[]
}

export interface WinningLine {
  moves: LineMove[]
  decisions: LineDecision[]
}

/** In simulated moves. A position that needs more is beyond a person too. */
const BUDGET = { line: 3000, refutations: 12_000 }
const MOST_MOVES = { line: 9, refutation: 7 }

/** The one winning line, if the setting has just one and every other move loses as the cards lie. */
export function onlyWinningLine(setting: PuzzleSetting): WinningLine | null {
  const moves = winningLine(setting)
  if (!moves) return null
  const refuter = new Solver(BUDGET.refutations)
  const decisions: LineDecision[] = []
  // From the end, where a second way to win is both likeliest and quickest to find.
  for (const made of moves.filter(({ before }) => before.turn?.seat === PLAYER).reverse()) {
    const decision = decisionAt(made, refuter)
    if (!decision) return null
    decisions.unshift(decision)
  }
  return decisions.length > 1 && must(decisions[0]).wrong.length > 0 ? { moves, decisions } : null
}

function winningLine(setting: PuzzleSetting): LineMove[] | null {
  const strays = straysOf(setting)
  const solver = new Solver(BUDGET.line)
  const line: LineMove[] = []
  for (let before = gameOf(setting); before.turn;) {
    const duel = duelIn(before, PLAYER, strays)
    // A cut-in is a race, and a puzzle has no clock.
    if (duel.stage === 'throwIn') return null
    const solution = solver.solve(duel)
    if (solution.outcome !== 'win' || solution.moves > MOST_MOVES.line) return null
    const { seat } = before.turn
    const action = must(solution.action)
    const move = must(moveOf(duel.world.book, playerView(before, seat), action))
    const outcome = apply(before, { ...move, seat })
    const { game, events } = must(outcome.ok ? outcome.value : null)
    line.push({ before, action, move, events })
    before = game
  }
  return line
}

function decisionAt(made: LineMove, refuter: Solver): LineDecision | null {
  const duel = duelIn(made.before, RIVAL)
  const wrong: LineDecision['wrong'] = []
  for (const action of actionsOf(duel).filter((action) => action !== made.action)) {
    // The rival counts on no cut-in of its own here, since the player might be quicker.
    const solution = refuter.solve(duel.clone().take(action))
    if (solution.outcome !== 'win' || solution.moves > MOST_MOVES.refutation) return null
    wrong.push({ action, refutedIn: solution.moves })
  }
  return { ...made, normalMove: normalAction(duel.world), wrong }
}
