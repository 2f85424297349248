import { must } from '@core/base/result'
import type { Direction } from '@core/base/seating'
import { type Card, rankOf } from '@core/rules/cards'
import { isNotLast } from '@core/rules/powers'
import type { Rules } from '@core/rules/presets'
import type { GameEvent } from './shared/events'
import type { Zone } from './shared/moves'
import type { Phase, Picking } from './shared/view'

export interface Seat {
  hand: Card[]
  faceUp: Card[]
  /** The face-up cards place by place, if any were laid on one another. No rule reads it. */
  stacks?: Card[][]
  faceDown: Card[]
  arranged: boolean
  turnsBegun: number
  /** Once a face-up or face-down card has left the table, the layout is fixed. */
  usedTableCard: boolean
}

export interface Turn {
  seat: number
  /** The game's step when this turn began. */
  since: number
  rearranged: boolean
  /** A chance card that fits has been drawn, and waits to be played or declined. */
  drewChance: boolean
  /** A play waits for its player to pick an opponent. */
  picking?: Picking
}

/** The whole truth about a game. It never leaves the host: players get views. */
export interface Game {
  rules: Rules
  dealer: number
  /** How many moves have been made. */
  step: number
  phase: Phase
  /** Top card first. */
  deck: Card[]
  /** Bottom card first. */
  pile: Card[]
  burned: Card[]
  seats: Seat[]
  places: number[]
  turn: Turn | null
  direction: Direction
  /** Whether the game's first card has been played. */
  opened: boolean
  /** The seat whose cards went on the pile most recently, in turn or not. A start card is nobody's. */
  lastToLand?: number
  /** How many wild cards were put under the deck, in everyone's sight, in turning up the start card. */
  wentUnder?: number
  /** Newly drawn cards that their holder may throw in until anyone makes another move. */
  quickDraw: { seat: number; cards: Card[] } | null
  movesWithoutProgress: number
  /** Who starts, where the deal alone decides that. It follows from hidden cards, so no view has it. */
  dealtStarter?: number
  /** Everyone still in is down to a card that they cannot go out on. */
  deadlock?: true
}

/** A game together with the events that brought it about. */
export interface Outcome {
  game: Game
  events: GameEvent[]
}

export function seatOf(game: Game, seat: number): Seat {
  return must(game.seats[seat])
}

/** The cards at the bottom of the deck that everyone knows, in the order that they will be drawn. */
export function underDeck({ deck, wentUnder }: Game): Card[] {
  return wentUnder ? deck.slice(-wentUnder) : []
}

/** Where a player's next card must come from. */
export function zoneOf({ hand, faceUp }: Seat): Zone {
  if (hand.length > 0) return 'hand'
  return faceUp.length > 0 ? 'faceUp' : 'faceDown'
}

/** The cards that a player can see and is playing from: none once they are down to blind flips. */
export function cardsInPlay(player: Seat): Card[] {
  return player.hand.length > 0 ? player.hand : player.faceUp
}

/** Whether playing these would leave a player with no cards, on a rank that nobody may go out on. */
export function isBadFinish(rules: Rules, player: Seat, cards: Card[]): boolean {
  return cards.length === cardCount(player) && cards.every((card) => isNotLast(rules, rankOf(card)))
}

export function cardCount({ hand, faceUp, faceDown }: Seat): number {
  return hand.length + faceUp.length + faceDown.length
}
