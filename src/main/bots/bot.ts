import type { GameEvent } from '@shared/events'
import type { Move } from '@shared/moves'
import type { Random } from '@shared/random'
import type { PlayerView } from '@shared/view'
import type { Game } from '../engine/game'
import { eventFor, playerView } from '../engine/view'

/** All that a person in one seat has seen: the table now, and the events of every step since the deal. */
export interface Sight {
  view: PlayerView
  history: GameEvent[][]
}

/** A bot gives null when it has nothing that it wants to do, which can only be out of turn. */
export type Bot = (sight: Sight, random: Random) => Move | null

export function sightOf(played: { game: Game; history: GameEvent[][] }, seat: number): Sight {
  return {
    view: playerView(played.game, seat),
    history: played.history.map((events) => events.map((event) => eventFor(event, seat))),
  }
}
