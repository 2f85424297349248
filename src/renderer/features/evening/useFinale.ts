import { useTimeoutFn } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import { useVisit } from '@renderer/session/visit'

/** When a game ends the evening, its last move and its result have this long before the finale. */
const LAST_GAME_MS = 10_000

interface Finale {
  /** Whether the evening is on the screen, in place of its last game. */
  isShown: Ref<boolean>
  /** This window saw the evening end, and has yet to show the finale through. */
  isFresh: ComputedRef<boolean>
  finish(): void
}

/** The wait is counted from the host's word, so that every screen in the room begins together, whichever table it shows. */
export function useFinale(): Finale {
  const visit = useVisit()
  const isShown = shallowRef(false)
  const wait = shallowRef(0)
  const waiting = useTimeoutFn(() => (isShown.value = true), wait, { immediate: false })

  watch(
    () => visit.table?.evening.isOver === true,
    (isOver) => {
      const end = visit.eveningEnd
      wait.value = end?.isByGame ? end.at + LAST_GAME_MS - performance.now() : 0
      isShown.value = isOver && wait.value <= 0
      if (isOver && !isShown.value) waiting.start()
      else waiting.stop()
    },
    { immediate: true },
  )
  watch(isShown, (shown) => shown && waiting.stop())

  return {
    isShown,
    isFresh: computed(() => visit.eveningEnd !== null),
    finish: () => (visit.eveningEnd = null),
  }
}
