import { useEventListener } from '@vueuse/core'
import { catchBrowserBack } from './back/browser-history'
import { canStepBack, stepBack } from './back/steps'
import { BACK, keyOf } from './gestures/key-names'

export { useBack } from './back/steps'

const MOUSE_BACK = 3
/** A television may send its key and go back in its history too, for one press. */
const ECHO_MS = 250

/** Makes every kind of Back close what is in front. The app's window has no history, and so no Back of its own. */
export function listenForBack({ hasHistory }: { hasHistory: boolean }): void {
  let pressedAt = -Infinity

  useEventListener('keydown', (event) => {
    if (keyOf(event) !== BACK || !canStepBack.value) return
    event.preventDefault()
    pressedAt = performance.now()
    if (!event.repeat) stepBack()
  })
  if (hasHistory) catchBrowserBack(() => performance.now() - pressedAt < ECHO_MS || stepBack())
  else useEventListener('mouseup', ({ button }) => button === MOUSE_BACK && stepBack())
}
