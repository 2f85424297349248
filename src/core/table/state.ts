import type { BotLevel } from '@core/bots/shared/levels'
import type { Match } from '@core/engine/match'
import type { Pace } from './pacing'

/** One game, as it is saved. */
export interface TableState {
  /** No two games of a party have the same. */
  gameNumber: number
  /** The id of the player in each seat. */
  players: number[]
  match: Match
  /** Who has asked for a pause. An owner who only watches has no id. */
  paused: { player: number | null } | null
}

/** Who plays a seat's cards at the moment. */
export interface Occupant {
  /** Null for a person. */
  level: BotLevel | null
  isAway: boolean
  /** A bot is playing this person's cards. */
  hasStandIn: boolean
  /** This person has no turn timer. */
  isAssisted: boolean
}

/** All that a table is told of the party around it. */
export interface TableSetup extends Pace {
  occupants: Occupant[]
  turnSeconds: number | null
  /** A bot stands in for someone who stays away. */
  standIns: boolean
  /** Anyone at all is connected, which is enough for a game among bots. */
  hasAudience: boolean
  /** The party needs bots and the timer to wait, though nobody has asked for a pause. */
  isWaiting: boolean
  /** The bots' luck comes from this, where it is to be the same for everyone. */
  seed?: number
}

export const isInPlay = ({ match }: TableState): boolean => match.game.phase !== 'over'

/** Taking back makes a step happen twice. A game, its epoch and a step together name one position. */
export const epochOf = ({ match }: TableState): number => match.record.takeBacks ?? 0

/** With nobody there to play, a game is paused without being asked, so an outage never lets the bots finish it. */
export function isPaused(table: TableState, { occupants, hasAudience }: TableSetup): boolean {
  const people = occupants.filter(({ level }) => level === null)
  const isAnyoneHere = people.length > 0 ? people.some(({ isAway }) => !isAway) : hasAudience
  return isInPlay(table) && (!isAnyoneHere || table.paused !== null)
}
