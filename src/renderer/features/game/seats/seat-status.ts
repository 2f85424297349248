import type { InjectionKey, Ref } from 'vue'
import type { GameView } from '@core/engine/shared/view'

/** The player who wears the hat in the frame that is shown. */
export const SHOWN_FOOL: InjectionKey<Ref<number | null | undefined>> = Symbol('shown fool')

const BURDEN = 10

export const isBurden = (hand: number): boolean => hand >= BURDEN

/** One card from going out, wherever that card is. */
export function isOnLastCard({ phase, seats }: GameView, seat: number): boolean {
  const cards = seats[seat]
  return phase === 'play' && cards !== undefined && cards.hand + cards.faceUp.length + cards.faceDown === 1
}
