import * as z from 'zod/mini'
import { cardSchema, cardsSchema } from '@core/rules/cards'
import { seatSchema as seat } from './moves'

/** What a move did, in the order that it happened. */
const gameEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dealt'), dealer: seat }),
  z.object({ type: z.literal('arranged'), seat, cards: cardsSchema, again: z.boolean() }),
  // The start card, after any wild ones that went `under` the deck. It is null if the deck had none to give.
  z.object({ type: z.literal('turnedUp'), card: z.nullable(cardSchema), under: cardsSchema }),
  z.object({ type: z.literal('started'), seat }),
  z.object({
    type: z.literal('played'),
    seat,
    cards: cardsSchema,
    from: z.enum(['hand', 'faceUp']),
    how: z.enum(['inTurn', 'quickDraw', 'cutIn']),
    /** Those of `cards` that were face up, and went with the last of the hand. */
    faceUp: z.optional(cardsSchema),
  }),
  // A player's last cards, of a rank that nobody goes out on. They stay in the hand, and the pile joins them.
  z.object({ type: z.literal('stranded'), seat, cards: cardsSchema }),
  z.object({
    type: z.literal('flipped'),
    seat,
    index: z.int(),
    card: cardSchema,
    fits: z.boolean(),
    /** It failed only for being the player's last card. */
    notLast: z.optional(z.literal(true)),
  }),
  // The deck's top card, turned for all to see.
  z.object({ type: z.literal('chanceFlipped'), seat, card: cardSchema, fits: z.boolean() }),
  // The only event with a secret: `cards` is null for everyone but the player who drew.
  z.object({
    type: z.literal('drew'),
    seat,
    count: z.int(),
    cards: z.nullable(cardsSchema),
    chance: z.boolean(),
    /** Those of them that everyone saw go under the deck. */
    seen: z.optional(cardsSchema),
  }),
  // `card` is a face-up card or a failed flip that came along with the pile.
  z.object({ type: z.literal('pickedUp'), seat, pile: cardsSchema, card: z.nullable(cardSchema) }),
  // The last to land cards has the lead after a pick-up, and would not have been next.
  z.object({ type: z.literal('leads'), seat }),
  z.object({ type: z.literal('tookFaceUp'), seat, cards: cardsSchema }),
  z.object({ type: z.literal('burned'), seat, cards: cardsSchema, by: z.enum(['power', 'fourOfAKind']) }),
  // Cards that give the pile away leave the game first. `player` is a seat.
  z.object({ type: z.literal('spent'), seat, cards: cardsSchema }),
  z.object({ type: z.literal('gave'), seat, player: seat, pile: cardsSchema }),
  z.object({ type: z.literal('targeted'), seat, player: seat }),
  z.object({ type: z.literal('playsAgain'), seat }),
  z.object({ type: z.literal('skipped'), seat }),
  z.object({ type: z.literal('reversed') }),
  z.object({ type: z.literal('wentOut'), seat, place: z.int() }),
  z.object({
    type: z.literal('ended'),
    places: z.array(seat),
    stalemate: z.boolean(),
    /** The stalemate is that nobody can go out. */
    deadlock: z.optional(z.literal(true)),
  }),
])

export type GameEvent = z.infer<typeof gameEventSchema>
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>

/** The events of one move. Step 0 is the deal, and step N is the game's Nth move. */
export const stepSchema = z.object({ step: z.int(), events: z.array(gameEventSchema) })
export type Step = z.infer<typeof stepSchema>

/** How many cards a pick-up adds to the hand. A chance card that failed is among them, though it came by an event of its own. */
export function cardsPickedUp({ pile, card }: EventOf<'pickedUp'>, events: GameEvent[]): number {
  const hasDrawn = events.some((event) => event.type === 'drew' && event.chance)
  return pile.length + (card || hasDrawn ? 1 : 0)
}
