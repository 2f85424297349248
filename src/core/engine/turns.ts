import { must } from '@core/base/result'
import { seatsFrom } from '@core/base/seating'
import { type Game, type Outcome, seatOf } from './game'

export function beginTurn(game: Game, seat: number): void {
  seatOf(game, seat).turnsBegun++
  game.turn = { seat, since: game.step, rearranged: false, drewChance: false }
}

/** The others who are still in, in the order that they would play after `seat`. */
export function opponentsOf(game: Game, seat: number): number[] {
  return seatsFrom(seat, game.seats.length, game.direction)
    .slice(1)
    .filter((other) => !game.places.includes(other))
}

/** Passes play on from `seat`, over at most `skips` of the others who are still in. */
export function passTurn({ game, events }: Outcome, seat: number, skips = 0): void {
  const others = opponentsOf(game, seat)
  for (const skipped of others.slice(0, skips)) events.push({ type: 'skipped', seat: skipped })
  beginTurn(game, others[skips] ?? (game.places.includes(seat) ? must(others[0]) : seat))
}

/** Gives the lead to whoever has it once `seat` has taken the pile. */
export function leadAfterPickUp(outcome: Outcome, seat: number): void {
  const { game, events } = outcome
  const beyondNext = game.rules.leadAfterPickUp === 'lastPlayer' ? opponentsOf(game, seat).slice(1) : []
  const leader = beyondNext.find((other) => other === game.lastToLand)
  if (leader === undefined) return passTurn(outcome, seat)
  events.push({ type: 'leads', seat: leader })
  beginTurn(game, leader)
}
