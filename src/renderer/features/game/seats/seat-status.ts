import { computed, type ComputedRef, inject, type InjectionKey, type Ref } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { finishingOrder } from '@core/party/shared/evening'
import { SHOWN_FRAME } from '@renderer/session/frame'
import { placeOf } from '@renderer/session/game-view'

/** The player who wears the hat in the frame that is shown. */
export const SHOWN_FOOL: InjectionKey<Ref<number | null | undefined>> = Symbol('shown fool')

const LARGE_HAND = 10

export const isLargeHand = (hand: number): boolean => hand >= LARGE_HAND

/** One card from going out, wherever that card is. */
export function isOnLastCard({ phase, seats }: GameView, seat: number): boolean {
  const cards = seats[seat]
  return phase === 'play' && cards !== undefined && cards.hand + cards.faceUp.length + cards.faceDown === 1
}

/** A seat's place from 1, or 0 while it has none. Someone who walked out has none until the game is over. */
export function usePlace(view: () => GameView, seat: () => number): ComputedRef<number> {
  const frame = inject(SHOWN_FRAME, null)
  return computed(() => {
    const walkedOut = frame?.value.walkedOut ?? []
    if (view().phase !== 'over' && walkedOut.includes(seat())) return 0
    return placeOf({ places: finishingOrder(view().places, walkedOut) }, seat())
  })
}
