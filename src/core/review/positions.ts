import { must } from '@core/base/result'
import { type Sight, sightOf } from '@core/bots/bot'
import { apply } from '@core/engine/apply'
import type { Game } from '@core/engine/game'
import { whyNot } from '@core/engine/legality'
import { begin, type Match } from '@core/engine/match'
import { playerView, stepsFor, watcherView } from '@core/engine/view'
import { type Moment, STEPS_IN_LOG } from './shared/moment'
import type { Review } from './shared/review'

/** Every position of a game, from the deal on. */
export function positionsOf({ record }: Match): Game[] {
  const positions = [begin(record).game]
  for (const move of record.moves) {
    const outcome = apply(must(positions.at(-1)), move)
    positions.push(must(outcome.ok ? outcome.value.game : null))
  }
  return positions
}

/** All that a seat had seen by a past position. */
export function sightAt(game: Game, history: Match['history'], seat: number): Sight {
  return sightOf({ game, history: history.slice(0, game.step + 1) }, seat)
}

/** A past position as one seat knew it, or with every card shown. */
export function momentOf(game: Game, history: Match['history'], seat: number | null): Moment {
  const steps = stepsFor(history.slice(0, game.step + 1), seat, STEPS_IN_LOG)
  if (seat !== null) return { view: playerView(game, seat), steps }
  return {
    view: watcherView(game),
    steps,
    secrets: game.seats.map(({ hand, faceDown }) => ({ hand, faceDown })),
  }
}

/** Whether a review that was read from a file speaks only of moves that this seat could make in this game. */
export function isOfGame({ slips }: Review, positions: Game[], seat: number): boolean {
  return slips.every(({ step, made, best }) => {
    const game = positions[step]
    return game && [made, best].every((move) => !whyNot(game, { ...move, seat }))
  })
}
