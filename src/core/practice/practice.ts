import { normal } from '@core/bots/normal'
import { actorsIn } from '@core/engine/actors'
import { apply } from '@core/engine/apply'
import type { Game } from '@core/engine/game'
import type { Move, MoveRefusal, SeatMove } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import type { Clock } from '@core/party/party'
import type { BotSpeed } from '@core/party/shared/view'
import { outOfTurnDelay, turnDelay } from '@core/table/pacing'
import type { PracticePosition } from './position'

/** The move of a seat that is not the player's. Null lets a chance to throw in go by. */
export type Opponents = (position: PracticePosition, seat: number) => Move | null | Promise<Move | null>

export interface PracticePorts {
  after: Clock['after']
  speed(): BotSpeed
  opponents: Opponents
  /** May arrange cards that the player cannot see, just before a move is made. */
  stack?(game: Game, move: SeatMove): Game
  onMove(move: SeatMove, after: PracticePosition, before: PracticePosition): void
}

/** A game for one player that has no host and is never saved. The other seats move at a solo table's pace. */
export class Practice {
  /** Calls off the waits and the thoughts that belong to the present position. */
  private callOff = (): void => {}

  constructor(
    private position: PracticePosition,
    private readonly seat: number,
    private readonly ports: PracticePorts,
  ) {}

  /** The player's move, chosen at `step`. Gives its refusal, or null. */
  move(move: Move, step: number): MoveRefusal | 'tooLate' | null {
    const { game } = this.position
    // Others' arranging moves the game on, but not this player's decision.
    if (step !== game.step && game.phase !== 'setup') return 'tooLate'
    return this.make({ ...move, seat: this.seat })
  }

  /** Lets the other seats move, until `stop`. */
  run(): void {
    this.stop()
    const { position } = this
    const { awaited, throwers } = actorsIn(position.game)
    const table = { kind: 'solo', settings: { botSpeed: this.ports.speed() }, match: position } as const
    const soon = outOfTurnDelay(table)
    const inTurn = position.game.turn ? turnDelay(table, position, (seat) => seat === this.seat) : soon
    const dues = [
      ...throwers.map((seat) => ({ seat, ms: soon })),
      ...awaited.map((seat) => ({ seat, ms: inTurn })),
    ].filter(({ seat }) => seat !== this.seat)

    let isWanted = true
    // One thought at a time, so that a chance to throw in is settled before the next turn.
    let thoughts = Promise.resolve()
    const think = async (seat: number): Promise<void> => {
      const move = isWanted ? await this.thoughtOf(seat) : null
      if (isWanted) this.answer(seat, move, awaited.includes(seat))
    }
    const waits = dues.map(({ seat, ms }) =>
      this.ports.after(ms, () => (thoughts = thoughts.then(() => think(seat)))),
    )
    this.callOff = () => {
      isWanted = false
      for (const cancel of waits) cancel()
    }
  }

  stop(): void {
    this.callOff()
  }

  private async thoughtOf(seat: number): Promise<Move | null> {
    try {
      return await this.ports.opponents(this.position, seat)
    } catch {
      return null
    }
  }

  /** An answer that is illegal or missing must not stop the game: `normal` moves in its place. */
  private answer(seat: number, move: Move | null, isAwaited: boolean): void {
    const isMade = move !== null && this.make({ ...move, seat }) === null
    const fallback = !isMade && isAwaited && normal({ view: playerView(this.position.game, seat) })
    if (fallback) this.make({ ...fallback, seat })
  }

  private make(move: SeatMove): MoveRefusal | null {
    const before = this.position
    const outcome = apply(this.ports.stack?.(before.game, move) ?? before.game, move)
    if (!outcome.ok) return outcome.error
    this.position = { game: outcome.value.game, history: [...before.history, outcome.value.events] }
    this.run()
    this.ports.onMove(move, this.position, before)
    return null
  }
}
