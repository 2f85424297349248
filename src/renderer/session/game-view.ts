import { type GameView, isAwaited, type Offer } from '@core/engine/shared/view'
import type { TableView } from '@core/party/shared/view'
import type { Card } from '@core/rules/cards'

export const isMyMove = (view: GameView): boolean => view.own !== null && isAwaited(view, view.own.seat)

/** Whether this window has cards to play, and so stays at its own table. */
export function isStillIn({ game }: TableView): boolean {
  return Boolean(game?.own && game.phase !== 'over' && !game.places.includes(game.own.seat))
}

/** From 1, or 0 for a seat that is still in. */
export const placeOf = ({ places }: Pick<GameView, 'places'>, seat: number): number =>
  places.indexOf(seat) + 1

/** The most that can be thrown in right now. */
export const throwInCards = (offer: Offer | undefined): Card[] =>
  offer?.cutIn?.cards.slice(0, offer.cutIn.atMost) ?? offer?.quickDraw ?? []
