import type { Step } from '@core/engine/shared/events'
import type { GameView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'

/** The cards that a seat keeps from the others. */
export interface Secrets {
  hand: Card[]
  /** Left out where only hands lie open, as in a puzzle. */
  faceDown?: Card[]
}

export const STEPS_IN_LOG = 200

/** One moment of a game, live or replayed. */
export interface Moment {
  view: GameView
  /** The latest steps, for the log. */
  steps: Step[]
  /** Every seat's, in a replay that shows all cards. */
  secrets?: Secrets[]
}
