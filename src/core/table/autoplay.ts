import { must } from '@core/base/result'
import { actorsIn } from '@core/engine/actors'
import type { Match } from '@core/engine/match'
import type { Presence } from '@core/party/presence'
import { policyOf } from '@core/party/shared/policy'
import { isAssisted, isPlaying, seatedPeople, type PartyState } from '@core/party/state'
import { leastDelay, outOfTurnDelay, turnDelay } from './pacing'
import { awaitedInOrder } from './seeding'
import { PATIENCE_MS } from './shared/timeouts'

/** Something that the table will do by itself for a seat, unless a person acts first. */
export interface Due {
  at: number
  seat: number
  action: 'botMove' | 'timeOut' | 'standIn'
}

/** A game can be paused. With nobody there to play it is so anyway, so an outage never lets the bots finish it. */
export function isPaused(state: PartyState, presence: Presence): boolean {
  const seated = seatedPeople(state)
  const anyoneHere =
    seated.length > 0 ? seated.some((person) => presence.isHere(person)) : presence.clients.length > 0
  return isPlaying(state) && (!anyoneHere || state.held !== null)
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
  /** When the table first waited on each seat whose person is away. Moves that the timer makes for them leave it be. */
  private readonly missedSince = new Map<number, number>()
  /** Bots that have let the present chance to throw in go by. */
  readonly passed = new Set<number>()

  constructor(private readonly presence: Presence) {}

  /** Restarts the clocks that the latest input has made stale. `isCurtained` holds them as a pause does. */
  observe(state: PartyState, now: number, isCurtained = false): void {
    const { match } = state
    const turnSeconds = secondsAllowed(state)
    const running = isPlaying(state) && !isPaused(state, this.presence) && !isCurtained
    const resumed = running && !this.running
    const moved = match !== this.match
    if (moved) this.passed.clear()
    if (moved || resumed) this.movedAt = now
    if (this.running && !running) this.spent = state.held ? now - this.waitingSince : 0
    if (resumed) this.waitingSince = now - this.spent
    if (turnSeconds !== this.turnSeconds || (moved && match && asksAnew(match))) {
      this.waitingSince = now
      this.spent = 0
    }
    this.match = match
    this.running = running
    this.turnSeconds = turnSeconds
    this.noteAbsences(state, now)
  }

  private noteAbsences({ match, seats }: PartyState, now: number): void {
    if (!this.running || !match) return this.missedSince.clear()
    const { awaited } = actorsIn(match.game)
    for (const [seat, player] of seats.entries()) {
      if (player.kind === 'bot' || this.presence.isHere(player)) this.missedSince.delete(seat)
      else if (awaited.includes(seat) && !this.missedSince.has(seat)) this.missedSince.set(seat, now)
    }
  }

  /** When the turn timer runs out, if it is running. */
  get deadline(): number | null {
    return this.running && this.turnSeconds ? this.waitingSince + this.turnSeconds * 1000 : null
  }

  /** Moves out of turn come first, so that they win a tie at Instant speed. */
  dues(state: PartyState): Due[] {
    if (!this.running || !state.match) return []
    const { match } = state
    const { awaited, throwers } = actorsIn(match.game)
    const throwing = throwers.filter((seat) => !this.isPerson(state, seat) && !this.passed.has(seat))
    return [
      ...throwing.map((seat) => this.botMove(state, seat, outOfTurnDelay(state))),
      ...awaitedInOrder(state, awaited).flatMap((seat) => this.duesFor(state, match, seat)),
    ]
  }

  /** The bots that may be next to move. Of those that arrange only the first is, as its move changes what the rest see. */
  botsToThink(state: PartyState): number[] {
    const seats = this.dues(state).flatMap(({ seat, action }) => (action === 'botMove' ? seat : []))
    return state.match?.game.turn ? seats : seats.slice(0, 1)
  }

  private botMove(state: PartyState, seat: number, delay: number): Due {
    return { at: this.movedAt + Math.max(delay, leastDelay(state, state.seats)), seat, action: 'botMove' }
  }

  private isPerson(state: PartyState, seat: number): boolean {
    const player = must(state.seats[seat])
    return player.kind === 'person' && !this.presence.isCovered(state, player)
  }

  private duesFor(state: PartyState, match: Match, seat: number): Due[] {
    if (!this.isPerson(state, seat)) {
      const inTurn = turnDelay(state, match, (other) => this.isPerson(state, other))
      return [this.botMove(state, seat, match.game.turn ? inTurn : outOfTurnDelay(state))]
    }

    const deadline = isAssisted(state, seat) ? null : this.deadline
    const dues: Due[] = deadline === null ? [] : [{ at: deadline, seat, action: 'timeOut' }]
    const missedSince = this.missedSince.get(seat)
    if (state.settings.standIns && policyOf(state).isShared && missedSince !== undefined)
      dues.unshift({ at: missedSince + PATIENCE_MS, seat, action: 'standIn' })
    return dues
  }
}

/** There is no timer while the table waits only for people who have been freed from it. */
function secondsAllowed(state: PartyState): number | null {
  const awaited = state.match ? actorsIn(state.match.game).awaited : []
  return awaited.every((seat) => isAssisted(state, seat)) ? null : state.settings.turnSeconds
}

/** Whether the last move gave someone a new decision, as another's arranging or quick draw does not. */
function asksAnew({ game, record }: Match): boolean {
  return game.step === 0 || game.turn?.since === game.step || game.turn?.seat === record.moves.at(-1)?.seat
}
