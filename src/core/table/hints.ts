import { type Sight, sightOf } from '@core/bots/bot'
import { actorsIn } from '@core/engine/actors'
import type { Match } from '@core/engine/match'
import type { Client } from '@core/party/presence'
import type { Refusal } from '@core/party/shared/requests'
import { isAssisted, isPlaying, seatWith, type PartyState } from '@core/party/state'
import type { Advice } from '@core/review/shared/advice'
import { epochOf } from './taking-back'

/** Asks Master, wherever it runs, what it would do. */
export type Advise = (sight: Sight) => Promise<Advice | null>

/** Master's advice, from what the asker can see and to them alone. */
export class Hints {
  /** One answer for each seat and position, so that asking again costs nothing and changes nothing. */
  private readonly given = new WeakMap<Match, Map<number, Promise<Advice | null>>>()

  constructor(
    private readonly advise: Advise,
    private readonly current: () => PartyState,
  ) {}

  /** Gives a refusal, or null, and then a `hint` message follows, unless the game or the seat has gone by then. */
  ask({ device, connection }: Client): Refusal | null {
    const state = this.current()
    const { match, gameNumber } = state
    const seat = seatWith(state, device)
    if (!state.settings.hints && !isAssisted(state, seat)) return 'noHints'
    if (!match) return 'noGame'
    if (seat === null) return 'notSeated'

    const bySeat = this.given.get(match) ?? new Map<number, Promise<Advice | null>>()
    let advice = bySeat.get(seat)
    if (!advice) {
      const { awaited, throwers } = actorsIn(match.game)
      if (![...awaited, ...throwers].includes(seat)) return 'nothingToDecide'
      advice = this.advise(sightOf(match, seat)).catch(() => null)
      this.given.set(match, bySeat.set(seat, advice))
    }
    void advice.then((found) => {
      const now = this.current()
      const isSameGame = now.gameNumber === gameNumber && epochOf(now) === epochOf(state)
      if (isPlaying(now) && isSameGame && seatWith(now, device) === seat)
        connection.send({ type: 'hint', game: gameNumber, step: match.game.step, advice: found })
    })
    return null
  }
}
