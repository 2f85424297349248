import { must } from '@core/base/result'
import { type Actors, actorsIn } from '@core/engine/actors'
import type { Match } from '@core/engine/match'
import { leastDelay, outOfTurnDelay, turnDelay } from './pacing'
import { PATIENCE_MS } from './shared/timing'
import { isInPlay, isPaused, type TableSetup, type TableState } from './state'

/** Something that the table will do by itself for a seat, unless a person acts first. */
export interface Due {
  at: number
  seat: number
  action: 'botMove' | 'timeOut' | 'standIn'
}

/** Works out what keeps a game moving, and when: bots, stand-ins for people who are away, and the turn timer. */
export class Autoplay {
  private match: Match | null = null
  private running = false
  private turnSeconds: number | null = null
  private movedAt = 0
  private waitingSince = 0
  /** How much of the turn's time had gone when a player paused the game. */
  private spent = 0
  private isSkipping = false
  /** When the table first waited on each seat whose person is away. Moves that the timer makes for them leave it be. */
  private readonly missedSince = new Map<number, number>()
  /** Bots that have let the present chance to throw in go by. */
  readonly passed = new Set<number>()

  /** Restarts the clocks that the latest input has made stale. */
  observe(table: TableState, setup: TableSetup, now: number): void {
    const { match } = table
    const turnSeconds = secondsAllowed(match, setup)
    const running = isInPlay(table) && !isPaused(table, setup) && !setup.isWaiting
    const resumed = running && !this.running
    const moved = match !== this.match
    if (moved) this.passed.clear()
    if (moved && this.isSkipping) {
      const { awaited, throwers } = peopleToAct(match, setup)
      this.isSkipping = awaited.length + throwers.length === 0
    }
    if (moved || resumed) this.movedAt = now
    if (this.running && !running) this.spent = table.paused ? now - this.waitingSince : 0
    if (resumed) this.waitingSince = now - this.spent
    if (turnSeconds !== this.turnSeconds || (moved && asksAnew(match))) {
      this.waitingSince = now
      this.spent = 0
    }
    this.match = match
    this.running = running
    this.turnSeconds = turnSeconds
    this.noteAbsences(match, setup, now)
  }

  private noteAbsences({ game }: Match, { occupants }: TableSetup, now: number): void {
    if (!this.running) return this.missedSince.clear()
    const { awaited } = actorsIn(game)
    for (const [seat, { isAway }] of occupants.entries()) {
      if (!isAway) this.missedSince.delete(seat)
      else if (awaited.includes(seat) && !this.missedSince.has(seat)) this.missedSince.set(seat, now)
    }
  }

  /** A skip that arrives just after a person's turn has begun must not hurry the bots that follow it. */
  skip(match: Match, setup: TableSetup): void {
    this.isSkipping = peopleToAct(match, setup).awaited.length === 0
  }

  /** When the turn timer runs out, if it is running. */
  get deadline(): number | null {
    return this.running && this.turnSeconds ? this.waitingSince + this.turnSeconds * 1000 : null
  }

  /** Moves out of turn come first, so that they win a tie at Instant speed. */
  dues(match: Match, setup: TableSetup): Due[] {
    if (!this.running) return []
    const { awaited, throwers } = actorsIn(match.game)
    const throwing = throwers.filter((seat) => !isPerson(setup, seat) && !this.passed.has(seat))
    return [
      ...throwing.map((seat) => this.botMove(setup, seat, outOfTurnDelay(match, setup))),
      ...inOrder(awaited, setup).flatMap((seat) => this.duesFor(match, setup, seat)),
    ]
  }

  private botMove(setup: TableSetup, seat: number, delay: number): Due {
    const levels = setup.occupants.map(({ level }) => level)
    const pause = this.isSkipping ? 0 : Math.max(delay, leastDelay(levels, setup))
    return { at: this.movedAt + pause, seat, action: 'botMove' }
  }

  private duesFor(match: Match, setup: TableSetup, seat: number): Due[] {
    if (!isPerson(setup, seat)) {
      const delay = match.game.turn
        ? turnDelay(match, setup, (other) => isPerson(setup, other))
        : outOfTurnDelay(match, setup)
      return [this.botMove(setup, seat, delay)]
    }

    const deadline = setup.occupants[seat]?.isAssisted ? null : this.deadline
    const dues: Due[] = deadline === null ? [] : [{ at: deadline, seat, action: 'timeOut' }]
    const missedSince = this.missedSince.get(seat)
    if (setup.standIns && missedSince !== undefined)
      dues.unshift({ at: missedSince + PATIENCE_MS, seat, action: 'standIn' })
    return dues
  }
}

/** Whether a person, and no bot, is playing this seat. */
function isPerson({ occupants }: TableSetup, seat: number): boolean {
  const { level, hasStandIn } = must(occupants[seat])
  return level === null && !hasStandIn
}

function peopleToAct({ game }: Match, setup: TableSetup): Actors {
  const { awaited, throwers } = actorsIn(game)
  const people = (seats: number[]): number[] => seats.filter((seat) => isPerson(setup, seat))
  return { awaited: people(awaited), throwers: people(throwers) }
}

/** Bots see what is laid face up. At a seeded table they arrange after the person, so that no reply depends on speed. */
function inOrder(awaited: number[], { occupants, seed }: TableSetup): number[] {
  const people = awaited.filter((seat) => occupants[seat]?.level === null)
  return seed === undefined ? awaited : [...people, ...awaited].slice(0, 1)
}

/** There is no timer while the table waits only for people who have been freed from it. */
function secondsAllowed({ game }: Match, { occupants, turnSeconds }: TableSetup): number | null {
  return actorsIn(game).awaited.every((seat) => occupants[seat]?.isAssisted) ? null : turnSeconds
}

/** Whether the last move gave someone a new decision, as another's arranging or quick draw does not. */
function asksAnew({ game, record }: Match): boolean {
  return game.step === 0 || game.turn?.since === game.step || game.turn?.seat === record.moves.at(-1)?.seat
}
