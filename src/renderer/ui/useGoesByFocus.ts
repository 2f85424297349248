import { createGlobalState, useEventListener } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'

/** Whether the player last used keys or a screen reader, and so goes by focus and not by a pointer. */
export const useKeyboardInUse = createGlobalState((): Ref<boolean> => {
  const isKeyboardInUse = shallowRef(false)
  const capture = { capture: true }
  useEventListener('keydown', () => (isKeyboardInUse.value = true), capture)
  // A click that no pointer made has no count.
  useEventListener('click', (event) => (isKeyboardInUse.value = event.detail === 0), capture)
  return isKeyboardInUse
})
