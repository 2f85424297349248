// What a store writes for a finished game, and how it is read back. Where the text goes is the store's own business.
import * as z from 'zod/mini'
import { because, type Cause } from '@core/base/cause'
import { firstFault } from '@core/base/faults'
import { fail, ok, type Result } from '@core/base/result'
import { type Match, replay } from '@core/engine/match'
import { causeOfFault } from '@core/engine/replay-faults'
import { finishingOrder } from '@core/party/shared/evening'
import { titleOf } from '@core/rules/titles'
import { type FinishedGame, type GameToReplay, type KeptGame, partSchema } from './shared/history'
import { boundedLevels } from './shared/levels'

/** A kept game is an ordinary record with this one field added, so `replay` reads it as it is. */
const keptSchema = z.object({ kept: z.extend(partSchema, { finishedAt: z.iso.datetime() }) })

export interface ReadGame {
  match: Match
  summary: KeptGame
}

/** The JSON to store, or null unless it really is a finished game: the record comes from another computer. */
export function keptGameText({ record, ...part }: Omit<FinishedGame, 'id'>, finishedAt: Date): string | null {
  const match = replay(record)
  if (!match.ok || match.value.game.phase !== 'over') return null
  const kept = { finishedAt, ...part, levels: boundedLevels(part.levels, match.value.record.players) }
  return JSON.stringify({ ...match.value.record, kept })
}

/** Checks a stored game by replaying it. `file` is the name that the store has it under. */
export function readKeptGame(document: unknown, file: string): Result<ReadGame, Cause> {
  const match = replay(document)
  if (!match.ok) return fail(causeOfFault(match.error))
  const kept = keptSchema.safeParse(document)
  if (!kept.success) return fail(firstFault(kept.error))

  const { record, game } = match.value
  const { seat, levels, walkedOut = [] } = kept.data.kept
  if (game.phase !== 'over' || (seat !== null && !game.seats[seat])) return fail(because('unfinished'))
  const { rules, players, takeBacks } = record
  const summary = {
    ...kept.data.kept,
    levels: boundedLevels(levels, players),
    file,
    ...titleOf(rules, players.length),
    players,
    places: finishingOrder(game.places, walkedOut),
    ...(takeBacks && { takeBacks }),
  }
  return ok({ match: match.value, summary })
}

export function toReplay({ match, summary: { seat, levels } }: ReadGame): GameToReplay {
  return { document: { ...match.record, levels }, seat }
}
