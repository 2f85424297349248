import { isStalemate } from './ending'
import { type Game, seatOf } from './game'
import { offerTo } from './offer'
import { demandOf } from './pile'
import type { GameEvent, Step } from './shared/events'
import type { GameView, PlayerView } from './shared/view'

/** Built field by field, so that a new secret in the game stays secret until someone adds it here. */
export function watcherView(game: Game): GameView {
  return {
    rules: game.rules,
    step: game.step,
    phase: game.phase,
    dealer: game.dealer,
    turn: game.turn?.seat ?? null,
    direction: game.direction,
    deck: game.deck.length,
    burned: game.burned.length,
    burnedCards: game.burned,
    pile: game.pile,
    demand: demandOf(game.rules, game.pile),
    seats: game.seats.map((player) => ({
      hand: player.hand.length,
      faceUp: player.faceUp,
      ...(player.stacks && { stacks: player.stacks }),
      faceDown: player.faceDown.length,
      arranged: player.arranged,
    })),
    places: game.places,
    stalemate: isStalemate(game),
    ...(game.deadlock && { deadlock: true }),
    ...(game.turn?.picking && { picking: game.turn.picking }),
    own: null,
  }
}

export function playerView(game: Game, seat: number): PlayerView {
  return { ...watcherView(game), own: { seat, hand: seatOf(game, seat).hand, offer: offerTo(game, seat) } }
}

/** The last `count` steps of a history, as a seat or a watcher may know them. */
export function stepsFor(history: GameEvent[][], viewer: number | null, count: number): Step[] {
  const first = Math.max(0, history.length - count)
  return history.slice(first).map((events, offset) => ({
    step: first + offset,
    events: events.map((event) => eventFor(event, viewer)),
  }))
}

/** An event as a seat, or a watcher (null), may know it. Every type is listed, so a new one needs a decision. */
export function eventFor(event: GameEvent, viewer: number | null): GameEvent {
  switch (event.type) {
    case 'drew': {
      const { type, seat, count, chance } = event
      return { type, seat, count, chance, cards: seat === viewer ? event.cards : null }
    }
    case 'dealt':
    case 'arranged':
    case 'started':
    case 'played':
    case 'stranded':
    case 'flipped':
    case 'chanceFlipped':
    case 'pickedUp':
    case 'burned':
    case 'spent':
    case 'gave':
    case 'targeted':
    case 'playsAgain':
    case 'skipped':
    case 'reversed':
    case 'wentOut':
    case 'ended':
      return event
  }
}
