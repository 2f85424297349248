import type { Cause } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { LATEST_VERSION, RECORD_FORMAT } from '@core/base/file-header'
import { fail, ok, type Result } from '@core/base/result'
import { IN_PLAIN_WORDS } from '@core/base/schema-messages'
import { apply } from './apply'
import { deal } from './deal'
import type { Game } from './game'
import { type GameRecord, recordSchema, writtenMoveSchema } from './record'
import type { GameEvent } from './shared/events'
import type { MoveRefusal, SeatMove } from './shared/moves'

/** A record, the game that it leads to, and the events of each step, beginning with the deal. */
export interface Match {
  record: GameRecord
  game: Game
  history: GameEvent[][]
}

export type ReplayFault =
  | { kind: 'badRecord'; cause: Cause }
  | { kind: 'malformedMove'; index: number; cause: Cause }
  | { kind: 'illegalMove'; index: number; move: SeatMove; refusal: MoveRefusal }

/** A game that has just been dealt. */
export function begin(dealt: Pick<GameRecord, 'rules' | 'players' | 'dealer' | 'deck'>): Match {
  const { rules, players, dealer, deck } = dealt
  const { game, events } = deal({ rules, players: players.length, dealer, deck })
  const header = { format: RECORD_FORMAT, version: LATEST_VERSION } as const
  return { record: { ...header, rules, players, dealer, deck, moves: [] }, game, history: [events] }
}

/** A game that was set up by hand, as a lesson or a puzzle is. It was never dealt, so its record has no deck and cannot be replayed. */
export function stagedMatch(game: Game, events: GameEvent[] = []): Match {
  const { rules, dealer, seats } = game
  const header = { format: RECORD_FORMAT, version: LATEST_VERSION } as const
  return {
    record: { ...header, rules, players: seats.map(() => ''), dealer, deck: [], moves: [] },
    game,
    history: [events],
  }
}

export function advance({ record, game, history }: Match, move: SeatMove): Result<Match, MoveRefusal> {
  const outcome = apply(game, move)
  if (!outcome.ok) return outcome
  return ok({
    record: { ...record, moves: [...record.moves, move] },
    game: outcome.value.game,
    history: [...history, outcome.value.events],
  })
}

/** Checks a document from anywhere, and plays it through. */
export function replay(document: unknown): Result<Match, ReplayFault> {
  const record = recordSchema.safeParse(document, IN_PLAIN_WORDS)
  if (!record.success) return fail({ kind: 'badRecord', cause: firstFault(record.error) })

  // Not through `advance`, whose copies would make a long record take quadratic time.
  const match = begin(record.data)
  if (record.data.takeBacks) match.record.takeBacks = record.data.takeBacks
  for (const [index, written] of record.data.moves.entries()) {
    const move = writtenMoveSchema.safeParse(written, IN_PLAIN_WORDS)
    if (!move.success) return fail({ kind: 'malformedMove', index, cause: firstFault(move.error) })
    const outcome = apply(match.game, move.data)
    if (!outcome.ok) return fail({ kind: 'illegalMove', index, move: move.data, refusal: outcome.error })
    match.game = outcome.value.game
    match.record.moves.push(move.data)
    match.history.push(outcome.value.events)
  }
  return ok(match)
}
