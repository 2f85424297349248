import { must } from '@core/base/result'
import { isStalemate } from '@core/engine/ending'
import { cardCount, type Game } from '@core/engine/game'
import type { Match } from '@core/engine/match'
import { misfit } from '@core/engine/pile'
import type { GameEvent } from '@core/engine/shared/events'
import { positionsOf } from '@core/review/positions'
import { type Card, FACE_RANKS } from '@core/rules/cards'
import type { FeatKind } from './shared/evening'

/** Something from one game that might take an award. */
export interface Feat {
  kind: FeatKind
  seat: number
  size: number
  card?: Card
}

/** Anything smaller happens in most turns, and is no feat. */
const LEAST: Record<FeatKind, number> = { pickUp: 5, flip: 5, comeback: 5, burn: 5, streak: 4, badLuck: 2 }

export function featsIn(match: Match): Feat[] {
  const positions = positionsOf(match)
  const moves = match.history.slice(1)
  return [
    ...moves.flatMap((events, step) => events.flatMap((event) => featOf(event, must(positions[step])) ?? [])),
    ...streaks(moves, positions),
    ...badLuck(match),
    ...(isStalemate(match.game) ? [] : [comeback(positions, must(match.game.places[0]))]),
  ].filter(({ kind, size }) => size >= LEAST[kind])
}

function featOf(event: GameEvent, { rules, pile }: Game): Feat | null {
  switch (event.type) {
    case 'pickedUp':
      return { kind: 'pickUp', seat: event.seat, size: event.pile.length + (event.card ? 1 : 0) }
    case 'gave':
      return { kind: 'pickUp', seat: event.player, size: event.pile.length }
    case 'burned':
      return { kind: 'burn', seat: event.seat, size: event.cards.length }
    case 'flipped': {
      // Its size is how many of the thirteen ranks would have failed.
      const size = FACE_RANKS.filter((rank) => misfit(rules, pile, rank)).length
      return event.fits ? { kind: 'flip', seat: event.seat, size, card: event.card } : null
    }
    default:
      return null
  }
}

/** The cards that a player has put down so far in a turn, after each move of it. */
function streaks(moves: GameEvent[][], positions: Game[]): Feat[] {
  let [size, since] = [0, -1]
  return moves.flatMap(([event], step) => {
    const { turn } = must(positions[step])
    if (!turn) return []
    if (turn.since !== since) [size, since] = [0, turn.since]
    if (event?.type === 'played' && event.seat === turn.seat) size += event.cards.length
    if (event && 'fits' in event && event.fits) size++
    return { kind: 'streak', seat: turn.seat, size }
  })
}

function badLuck({ game, history }: Match): Feat[] {
  const failed = history
    .flat()
    .flatMap((event) => (event.type === 'flipped' && !event.fits ? event.seat : []))
  return game.seats.map((_, seat) => ({
    kind: 'badLuck',
    seat,
    size: failed.filter((other) => other === seat).length,
  }))
}

/** How many cards the winner was behind the leader, at the worst. */
function comeback(positions: Game[], seat: number): Feat {
  const gaps = positions
    .filter(({ places }) => places.length === 0)
    .map(({ seats }) => cardCount(must(seats[seat])) - Math.min(...seats.map(cardCount)))
  return { kind: 'comeback', seat, size: gaps.reduce((most, gap) => Math.max(most, gap), 0) }
}
