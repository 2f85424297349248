import { seatsFrom } from '@core/base/seating'
import { STALEMATE_MOVES } from '@core/rules/options'
import { cardCount, type Game, isBadFinish, type Outcome, type Seat, seatOf } from './game'
import type { GameEvent } from './shared/events'

export function goOut(outcome: Outcome, seat: number): void {
  const { game, events } = outcome
  game.places.push(seat)
  events.push({ type: 'wentOut', seat, place: game.places.length })
  if (game.rules.ending === 'firstOut' || game.places.length === game.seats.length - 1) endGame(outcome)
}

/** Counts a finished move towards a stalemate, or starts the count again. */
export function countProgress(outcome: Outcome): void {
  const { game, events } = outcome
  game.movesWithoutProgress = movesWithoutProgressAfter(events, game.movesWithoutProgress)
  if (game.phase === 'over') return
  if (isDeadlocked(game)) game.deadlock = true
  if (isStalemate(game)) endGame(outcome)
}

export function isStalemate(game: Game): boolean {
  return game.deadlock ?? game.movesWithoutProgress >= STALEMATE_MOVES
}

function isDeadlocked({ rules, pile, seats }: Game): boolean {
  const isStranded = (player: Seat): boolean =>
    player.hand.length <= 1 && isBadFinish(rules, player, player.hand)
  // Someone who is out has no cards, and so counts too.
  return rules.notLast !== undefined && pile.length === 0 && seats.every(isStranded)
}

function endGame({ game, events }: Outcome): void {
  const stillIn = seatsFrom(game.dealer, game.seats.length).filter((seat) => !game.places.includes(seat))
  game.places.push(...stillIn.sort((a, b) => cardCount(seatOf(game, a)) - cardCount(seatOf(game, b))))
  game.phase = 'over'
  game.turn = null
  game.quickDraw = null
  events.push({
    type: 'ended',
    places: [...game.places],
    stalemate: isStalemate(game),
    ...(game.deadlock && { deadlock: true }),
  })
}

/** The count towards a stalemate after a move with these events. The deal and arranging leave it as it was. */
export function movesWithoutProgressAfter(events: readonly GameEvent[], before: number): number {
  if (events[0]?.type === 'dealt' || events[0]?.type === 'arranged') return before
  return events.some(isProgress) ? 0 : before + 1
}

function isProgress(event: GameEvent): boolean {
  if (event.type === 'played') return event.from === 'faceUp' || event.faceUp !== undefined
  if (event.type === 'pickedUp') return event.card !== null
  return ['drew', 'chanceFlipped', 'burned', 'spent', 'flipped', 'tookFaceUp', 'wentOut'].includes(event.type)
}
