import { type Ref, shallowRef, watch } from 'vue'
import type { GameView } from '@shared/view'
import { usePreferences } from '../stores/preferences'
import { situationsIn } from '../table/tips'

/** The tip for a situation that is new to this player. It stays while the situation does, and never returns. */
export function useTip(view: Ref<GameView>): Ref<string | null> {
  const preferences = usePreferences()
  const tip = shallowRef<string | null>(null)

  watch(
    view,
    (now) => {
      const { tips, tipsSeen } = preferences.chosen
      const situations = tips ? situationsIn(now) : []
      if (tip.value && situations.includes(tip.value)) return
      tip.value = situations.find((situation) => !tipsSeen.includes(situation)) ?? null
      if (tip.value) preferences.change({ tipsSeen: [...tipsSeen, tip.value] })
    },
    { immediate: true },
  )
  return tip
}
