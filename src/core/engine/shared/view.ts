import * as z from 'zod/mini'
import { cardsSchema, rankSchema } from '@core/rules/cards'
import { rulesSchema } from '@core/rules/presets'
import { MOVE_REFUSALS, seatSchema, zoneSchema } from './moves'

const whyNot = z.nullable(z.enum(MOVE_REFUSALS))

/** At least `atLeast` of these may be thrown in; and no more than `atMost`, where all of them would be a player's last. */
const cutInSchema = z.object({ cards: cardsSchema, atLeast: z.int(), atMost: z.optional(z.int()) })
export type CutIn = z.infer<typeof cutInSchema>

/** What the player in turn is picking an opponent for: to get the pile, or the next turn. */
const pickingSchema = z.enum(['give', 'target'])
export type Picking = z.infer<typeof pickingSchema>

/** What one seat may do right now, so that neither screens nor bots need the rules. */
const offerSchema = z.object({
  /** Where this seat's next card comes from. */
  zone: zoneSchema,
  /** Any one or more of these that share a rank may be played. */
  play: cardsSchema,
  flip: z.boolean(),
  draw: z.boolean(),
  /** `faceUpCard` says whether a face-up card comes along with the pile. */
  pickUp: z.nullable(z.object({ faceUpCard: z.enum(['never', 'optional', 'required']) })),
  /** The limits are the rules' `tableCards` and `layout`; see `layoutFault`. */
  arrange: z.nullable(z.object({ suggestion: cardsSchema })),
  /** Any one or more of these may be thrown in. */
  quickDraw: cardsSchema,
  cutIn: z.nullable(cutInSchema),
  // The next five come only under rules that have them, and only while they apply.
  /** Another rank that can cut in, where a run goes through see-through cards. */
  secondCutIn: z.optional(cutInSchema),
  /** The seats that may be picked. Nothing else is on offer meanwhile. */
  pick: z.optional(z.array(seatSchema)),
  /** Any of these face-up cards may go with the whole hand. */
  withHand: z.optional(cardsSchema),
  /** These cannot go because their rank is barred from the pile, whatever `whyNot` says of the others. */
  barred: z.optional(cardsSchema),
  /** Playing the whole hand would not go out: the cards would stay, and the pile would join them. */
  wouldStrand: z.optional(z.literal(true)),
  /** The reason against each thing that is not on offer. */
  whyNot: z.object({ hand: whyNot, faceUp: whyNot, faceDown: whyNot, pickUp: whyNot, draw: whyNot }),
})
export type Offer = z.infer<typeof offerSchema>

/** The plain card that the next one must answer, and from which side. */
const demandSchema = z.object({ rank: rankSchema, or: z.enum(['higher', 'lower']) })
export type Demand = z.infer<typeof demandSchema>

const seatViewSchema = z.object({
  hand: z.int(),
  faceUp: cardsSchema,
  /** The same cards place by place, if any were laid on one another. */
  stacks: z.optional(z.array(cardsSchema)),
  faceDown: z.int(),
  arranged: z.boolean(),
})
export type SeatView = z.infer<typeof seatViewSchema>

const ownViewSchema = z.object({ seat: seatSchema, hand: cardsSchema, offer: offerSchema })
export type OwnView = z.infer<typeof ownViewSchema>

/** A game as one seat or a watcher may know it. */
export const gameViewSchema = z.object({
  rules: rulesSchema,
  /** How many moves have been made. */
  step: z.int(),
  phase: z.enum(['setup', 'play', 'over']),
  dealer: seatSchema,
  turn: z.nullable(seatSchema),
  direction: z.literal([1, -1]),
  deck: z.int(),
  /** The wild cards that went under the deck and are still there, in the order that they will be drawn. */
  underDeck: z.optional(cardsSchema),
  burned: z.int(),
  /** In the order that they left the game. Every one of them lay on the pile for all to see. */
  burnedCards: cardsSchema,
  /** Bottom card first. */
  pile: cardsSchema,
  /** Null when any card fits. */
  demand: z.nullable(demandSchema),
  seats: z.array(seatViewSchema),
  /** The seats that are out, best first; every seat once the game is over. */
  places: z.array(seatSchema),
  stalemate: z.boolean(),
  /** The stalemate is that nobody can go out. */
  deadlock: z.optional(z.literal(true)),
  picking: z.optional(pickingSchema),
  /** Null for a watcher. */
  own: z.nullable(ownViewSchema),
})
export type GameView = z.infer<typeof gameViewSchema>
export type Phase = GameView['phase']

/** The view of someone who holds a seat. */
export type PlayerView = GameView & { own: OwnView }

type Waiting = Pick<GameView, 'phase' | 'turn'> & { seats: readonly { arranged: boolean }[] }

/** Whether the game cannot go on without this seat. It needs only what everyone can see. */
export function isAwaited({ phase, turn, seats }: Waiting, seat: number): boolean {
  return phase === 'setup' ? seats[seat]?.arranged === false : turn === seat
}
