import * as z from 'zod'
import type { Card } from './cards'
import type { Step } from './events'
import { type Move, seatSchema } from './moves'
import { presetIdSchema } from './presets'
import type { GameView } from './view'

/** Who the keeper of a record was in its game, and who they played. A person's level is null. */
export const partSchema = z.object({ seat: seatSchema, levels: z.array(z.string().nullable()) })

/** A game that has just ended. `id` is the same however often it is told of. */
export const finishedGameSchema = partSchema.extend({ id: z.string().max(100), record: z.unknown() })
export type FinishedGame = z.infer<typeof finishedGameSchema>

/** One line of the history. */
export const keptGameSchema = partSchema.extend({
  file: z.string(),
  finishedAt: z.iso.datetime(),
  preset: presetIdSchema,
  houseRules: z.boolean(),
  players: z.array(z.string()),
  places: z.array(seatSchema),
})
export type KeptGame = z.infer<typeof keptGameSchema>

export interface History {
  /** The latest first. */
  games: KeptGame[]
  damaged: { file: string; cause: string }[]
}

/** A game that is open to be replayed. */
export interface OpenGame {
  record: object
  players: string[]
  levels: (string | null)[]
  /** The keeper's seat, if the game is from their own history. */
  seat: number | null
  moves: number
}

/** The cards that a seat keeps from the others. */
export interface Secrets {
  hand: Card[]
  faceDown: Card[]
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

/** A decision that cost more than chance can explain. `step` is the position that it was made in. */
export interface Slip {
  step: number
  made: Move
  best: Move
  cost: number
}

export interface Review {
  /** The seat's chance of winning before each of its decisions, and then how the game ended. */
  chances: { step: number; chance: number }[]
  /** The costliest first. */
  slips: Slip[]
}
