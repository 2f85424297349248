import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { usePreferences } from '@renderer/session/preferences'
import type { MakeMove } from '../own/useMoveInput'
import { type Tip, tipsFor } from './tips'

export interface Tips {
  tip: ComputedRef<Tip | null>
  dismiss(): void
  /** Makes moves as `makeMove` does, and takes one that follows the tip as having read it. */
  trackingTip(makeMove: MakeMove): MakeMove
}

/** The tip for a situation that is new to this player. It comes back until it is dismissed or acted on. */
export function useTip(
  view: Ref<GameView>,
  { isWanted, isArranging }: { isWanted(): boolean; isArranging(): boolean },
): Tips {
  const preferences = usePreferences()
  /** Closing one tip does not open another: that waits for the next move. */
  const dismissedIn = shallowRef<GameView | null>(null)

  const tip = computed(() => {
    const { tips, tipsSeen } = preferences.chosen
    if (!tips || !isWanted() || dismissedIn.value === view.value) return null
    return tipsFor(view.value, tipsSeen, isArranging())[0] ?? null
  })

  function markSeen({ key }: Tip): void {
    preferences.change({ tipsSeen: [...new Set([...preferences.chosen.tipsSeen, key])] })
  }

  function dismiss(): void {
    if (tip.value) markSeen(tip.value)
    dismissedIn.value = view.value
  }

  function trackingTip(makeMove: MakeMove): MakeMove {
    return async (move, step) => {
      const shown = tip.value
      const refusal = await makeMove(move, step)
      if (!refusal && shown?.isFollowedBy(move)) markSeen(shown)
      return refusal
    }
  }

  return { tip, dismiss, trackingTip }
}
