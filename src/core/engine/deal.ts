import { seatsFrom } from '@core/base/seating'
import { type Card, rankOf } from '@core/rules/cards'
import { isDealtFaceUp } from '@core/rules/layout'
import { dealtHandSize, optionOf } from '@core/rules/options'
import { isWild, leadOrder } from '@core/rules/powers'
import type { Rules } from '@core/rules/presets'
import { type Game, type Outcome, type Seat, seatOf, underDeck } from './game'
import { beginTurn } from './turns'

export interface Deal {
  rules: Rules
  players: number
  dealer: number
  /** Every card, top first. */
  deck: readonly Card[]
}

export function deal({ rules, players, dealer, deck: wholeDeck }: Deal): Outcome {
  const deck = [...wholeDeck]
  const dealSeat = (): Seat => ({
    faceDown: deck.splice(0, rules.tableCards),
    faceUp: deck.splice(0, isDealtFaceUp(rules) ? rules.tableCards : 0),
    hand: deck.splice(0, dealtHandSize(rules)),
    arranged: rules.layout === 'dealt',
    turnsBegun: 0,
    usedTableCard: false,
  })
  const game: Game = {
    rules,
    dealer,
    step: 0,
    phase: 'setup',
    seats: Array.from({ length: players }, dealSeat),
    deck,
    pile: [],
    burned: [],
    places: [],
    turn: null,
    direction: 1,
    opened: false,
    quickDraw: null,
    movesWithoutProgress: 0,
  }
  if (rules.starter === 'lowestDealt') game.dealtStarter = starterOf(game)
  const outcome: Outcome = { game, events: [{ type: 'dealt', dealer }] }
  startWhenArranged(outcome)
  return outcome
}

export function startWhenArranged(outcome: Outcome): void {
  const { game, events } = outcome
  if (!game.seats.every((player) => player.arranged)) return

  const fromDealer = seatsFrom(game.dealer, game.seats.length)
  fillHands(outcome, fromDealer)
  if (game.rules.startCard) turnUpStartCard(outcome)
  const starter = game.dealtStarter ?? starterOf(game)
  game.phase = 'play'
  events.push({ type: 'started', seat: starter })
  beginTurn(game, starter)
}

/** One card at a time, so that a short deck is shared out evenly. */
function fillHands(outcome: Outcome, order: number[]): void {
  const { game } = outcome
  for (let round = 0; round < game.rules.handSize; round++) {
    for (const seat of order) {
      if (seatOf(game, seat).hand.length < game.rules.handSize) draw(outcome, seat, { count: 1 })
    }
  }
}

/** A deck of wild cards alone goes under card by card, and so ends as it was. */
function turnUpStartCard({ game, events }: Outcome): void {
  const { rules, deck } = game
  const index = deck.findIndex((card) => !isWild(rules, rankOf(card)))
  const under = deck.splice(0, index < 0 ? deck.length : index)
  const card = deck.shift() ?? null
  deck.push(...under)
  game.wentUnder = under.length
  if (card) game.pile.push(card)
  events.push({ type: 'turnedUp', card, under })
}

/** Who starts, by the cards as they lie now. Ties go to the first from the dealer. */
function starterOf(game: Game): number {
  const { rules, dealer, seats } = game
  const lowest = (cards: Card[]): number => Math.min(...cards.map((card) => leadOrder(rules, rankOf(card))))
  const seatWithLeast = (measure: (player: Seat) => number): number =>
    seatsFrom(dealer, seats.length).reduce((best, seat) =>
      measure(seatOf(game, seat)) < measure(seatOf(game, best)) ? seat : best,
    )
  switch (optionOf(rules, 'starter')) {
    case 'lowestHand':
      return seatWithLeast(({ hand }) => lowest(hand))
    case 'lowestFaceUp':
      return seatWithLeast(({ faceUp }) => lowest(faceUp))
    case 'lowestDealt':
      // At equal rank, a face-up card comes before one in a hand.
      return seatWithLeast(({ hand, faceUp }) => Math.min(lowest(faceUp), lowest(hand) + 0.5))
    case 'leftOfDealer':
      return (dealer + 1) % seats.length
  }
}

/** Moves up to `count` cards from the deck to a hand, and returns them. */
export function draw(
  { game, events }: Outcome,
  seat: number,
  { count, chance = false }: { count: number; chance?: boolean },
): Card[] {
  const unseen = game.deck.length - underDeck(game).length
  const cards = game.deck.splice(0, count)
  const seen = cards.slice(unseen)
  seatOf(game, seat).hand.push(...cards)
  if (cards.length > 0)
    events.push({ type: 'drew', seat, count: cards.length, cards, chance, ...(seen.length > 0 && { seen }) })
  return cards
}

export function refill(outcome: Outcome, seat: number): Card[] {
  const { game } = outcome
  return draw(outcome, seat, { count: Math.max(0, game.rules.handSize - seatOf(game, seat).hand.length) })
}
