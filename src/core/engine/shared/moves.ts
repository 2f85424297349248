import * as z from 'zod/mini'
import { cardSchema, cardsSchema } from '@core/rules/cards'

export const seatSchema = z.int().check(z.minimum(0))

/** A move without its mover: at a table, the connection says who is moving. */
export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('arrange'), cards: cardsSchema }),
  z.object({ type: z.literal('play'), cards: cardsSchema }),
  z.object({ type: z.literal('throwIn'), cards: cardsSchema }),
  z.object({ type: z.literal('flip'), index: z.int().check(z.minimum(0)) }),
  z.object({ type: z.literal('pickUp'), card: z.optional(cardSchema) }),
  z.object({ type: z.literal('draw') }),
  // `player` is the seat of the opponent who gets the pile or the turn.
  z.object({ type: z.literal('pick'), player: seatSchema }),
])
export type Move = z.infer<typeof moveSchema>

export const seatMoveSchema = z.intersection(z.object({ seat: seatSchema }), moveSchema)
export type SeatMove = z.infer<typeof seatMoveSchema>

/** The three places that a player's cards can be, in the order that they are played. */
export const zoneSchema = z.enum(['hand', 'faceUp', 'faceDown'])
export type Zone = z.infer<typeof zoneSchema>

/** Every reason for which the rules refuse a move. */
export const MOVE_REFUSALS = [
  'noSuchSeat',
  'gameOver',
  'stillArranging',
  'alreadyOut',
  'notYourTurn',
  'noCards',
  'mixedRanks',
  'notYourCards',
  'handFirst',
  'faceUpFirst',
  'tooLow',
  'tooHigh',
  'mustLeadLowest',
  'noSuchCard',
  'emptyPile',
  'mustPlay',
  'mustFlip',
  'nameFaceUpCard',
  'noFaceUpCardDue',
  'noChanceDraw',
  'emptyDeck',
  'alreadyArranged',
  'cannotRearrange',
  'tooFewFaceUp',
  'tooManyFaceUp',
  'tooManyRanks',
  'throwInInTurn',
  'cannotThrowIn',
  'barred',
  'notLast',
  'pickFirst',
  'nothingToPick',
  'notAnOpponent',
] as const
export type MoveRefusal = (typeof MOVE_REFUSALS)[number]
