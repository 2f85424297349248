import { seatsFrom } from '@core/base/seating'
import type { Game } from './game'
import { canCutIn, quickDrawCards } from './legality'
import { isAwaited } from './shared/view'

export interface Actors {
  /** The game waits for these. */
  awaited: number[]
  /** These may throw in, or let the chance go by. */
  throwers: number[]
}

/** Who may act now, counting from the dealer. */
export function actorsIn(game: Game): Actors {
  const seats = seatsFrom(game.dealer, game.seats.length)
  const waiting = { phase: game.phase, turn: game.turn?.seat ?? null, seats: game.seats }
  return {
    awaited: seats.filter((seat) => isAwaited(waiting, seat)),
    throwers: seats.filter((seat) => quickDrawCards(game, seat).length > 0 || canCutIn(game, seat)),
  }
}
