import { must } from '@core/base/result'
import type { Game } from '@core/engine/game'
import { advance, begin, type Match } from '@core/engine/match'
import type { GameRecord } from '@core/engine/record'
import type { GameEvent } from '@core/engine/shared/events'

/** A game, and the events of each step that led to it. */
export type PracticePosition = Pick<Match, 'game' | 'history'>

/** A staged game, which may have no past, or a record after its first `step` moves. */
export type PracticeStart = { game: Game; history?: GameEvent[][] } | { record: GameRecord; step: number }

export function positionFrom(start: PracticeStart): PracticePosition {
  if ('game' in start) {
    const { game, history = Array.from({ length: game.step + 1 }, () => []) } = start
    return { game, history }
  }
  return start.record.moves.slice(0, start.step).reduce((match, move) => {
    const next = advance(match, move)
    return must(next.ok ? next.value : null)
  }, begin(start.record))
}
