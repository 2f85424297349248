import type { Random } from '@core/base/random'
import { fail, ok, type Result } from '@core/base/result'
import { normal } from '@core/bots/normal'
import { playMatch } from '@core/bots/play-game'
import { actorsIn } from '@core/engine/actors'
import type { Game } from '@core/engine/game'
import { advance, replay } from '@core/engine/match'
import type { Move, MoveRefusal, SeatMove } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import { epochOf, type TableState } from './state'

/** May rearrange cards that the player cannot see, just before a move is made. Only a lesson does. */
export type StackCards = (game: Game, move: SeatMove) => Game

/** A move, and the position that it was chosen in. */
export interface SentMove {
  game: number
  epoch?: number
  step: number
  move: Move
}

function makeMove(table: TableState, move: SeatMove, stack?: StackCards): Result<TableState, MoveRefusal> {
  const before = stack ? { ...table.match, game: stack(table.match.game, move) } : table.match
  const after = advance(before, move)
  return after.ok ? ok({ ...table, match: after.value }) : after
}

/**
 * A move that came over the network, and so may be a repeat or out of date. The record itself tells:
 * a repeat finds the same move already made from the same position, even after a restart.
 */
export function receiveMove(
  table: TableState,
  seat: number,
  { game, epoch = epochOf(table), step, move }: SentMove,
  stack?: StackCards,
): Result<TableState, MoveRefusal | 'tooLate'> {
  const { record, game: now } = table.match
  if (game !== table.gameNumber || epoch !== epochOf(table) || step > now.step) return fail('tooLate')

  const madeSince = record.moves.slice(step).find((made) => made.seat === seat)
  if (madeSince) return isSameMove(madeSince, move) ? ok(table) : fail('tooLate')
  if (now.turn && step < now.turn.since) return fail('tooLate')
  return makeMove(table, { seat, ...move }, stack)
}

function isSameMove(a: Move, b: Move): boolean {
  const fields = ['type', 'cards', 'card', 'index', 'player']
  return JSON.stringify(a, fields) === JSON.stringify(b, fields)
}

/**
 * The table after a bot's move, or null if the bot lets a throw-in go by. A bot that answers with an illegal
 * move, or with none when everyone waits for it, must not stop the game: `normal` moves in its place.
 */
export function makeBotMove(
  table: TableState,
  seat: number,
  move: Move | null,
  stack?: StackCards,
): TableState | null {
  const { game } = table.match
  if (!move && !actorsIn(game).awaited.includes(seat)) return null
  for (const choice of [move, normal({ view: playerView(game, seat) })]) {
    const moved = choice && makeMove(table, { seat, ...choice }, stack)
    if (moved?.ok) return moved.value
  }
  return null
}

/** Has `normal` play every seat to the end, at once. */
export function finishWithBots(table: TableState, random: Random): TableState {
  const bots = table.players.map(() => normal)
  return { ...table, match: playMatch(table.match, bots, random) }
}

/** The step at which this seat chose its last move, or null if it has made none. */
export function lastMoveOf({ match }: TableState, seat: number): number | null {
  const step = match.record.moves.findLastIndex((move) => move.seat === seat)
  return step < 0 ? null : step
}

/** Undoes every move from `step` on, and marks the record for good. */
export function takeBackTo(table: TableState, step: number): Result<TableState, 'hostFault'> {
  const { record } = table.match
  const earlier = replay({ ...record, moves: record.moves.slice(0, step), takeBacks: epochOf(table) + 1 })
  return earlier.ok ? ok({ ...table, match: earlier.value }) : fail('hostFault')
}
