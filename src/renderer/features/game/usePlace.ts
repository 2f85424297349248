import { computed, type ComputedRef, inject } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { finishingOrder } from '@core/table/shared/finishing'
import { SHOWN_FRAME } from '@renderer/session/frame'
import { placeOf } from '@renderer/session/game-view'

/** A seat's place from 1, or 0 while it has none. Someone who walked out has none until the game is over. */
export function usePlace(view: () => GameView, seat: () => number): ComputedRef<number> {
  const frame = inject(SHOWN_FRAME, null)
  return computed(() => {
    const walkedOut = frame?.value.walkedOut ?? []
    if (view().phase !== 'over' && walkedOut.includes(seat())) return 0
    return placeOf({ places: finishingOrder(view().places, walkedOut) }, seat())
  })
}
