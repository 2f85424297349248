import type { Random } from '@core/base/random'
import type { Game } from '@core/engine/game'
import type { GameEvent } from '@core/engine/shared/events'
import type { Move } from '@core/engine/shared/moves'
import type { PlayerView } from '@core/engine/shared/view'
import { eventFor, playerView } from '@core/engine/view'

/** All that a person in one seat has seen: the table now, and the events of every step since the deal. */
export interface Sight {
  view: PlayerView
  history: GameEvent[][]
}

/** A bot gives null when it has nothing that it wants to do, which can only be out of turn. */
export type Bot = (sight: Sight, random: Random) => Move | null

export function sightOf(match: { game: Game; history: GameEvent[][] }, seat: number): Sight {
  return {
    view: playerView(match.game, seat),
    history: match.history.map((events) => events.map((event) => eventFor(event, seat))),
  }
}
