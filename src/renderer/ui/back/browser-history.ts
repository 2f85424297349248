import { useEventListener } from '@vueuse/core'
import { nextTick, watch } from 'vue'
import { canStepBack } from './steps'

/** The second is for a Back that comes before the page has undone the first. */
const SPARE_ENTRIES = 2

const depthNow = (): number => Number(history.state?.spare) || 0

/**
 * Hears the browser's Back, by standing on spare entries of its history while there is something to close. `onBack`
 * gives false to let the person go on to the page before.
 */
export function catchBrowserBack(onBack: () => boolean): void {
  let depth = depthNow()
  /** The entries up to this one are known to be this page's, and not some other site's. */
  let deepest = depth
  let hasGesture = false

  function addSpareEntries(): void {
    if (!canStepBack.value || depth === SPARE_ENTRIES) return
    // Browsers skip a page that adds entries with no fresh gesture, but not one that steps on to those that it has.
    if (depth < deepest) return history.forward()
    while (hasGesture && depth < SPARE_ENTRIES) history.pushState({ spare: (deepest = ++depth) }, '')
  }

  function follow(): void {
    const isBack = depthNow() < depth
    depth = depthNow()
    deepest = Math.max(deepest, depth)
    if (isBack && !onBack()) history.back()
    else void nextTick(addSpareEntries)
  }

  function noteGesture(): void {
    // Escape is a key, but no gesture to the browser.
    hasGesture = 'userActivation' in navigator ? navigator.userActivation.hasBeenActive : true
    addSpareEntries()
  }

  watch(canStepBack, addSpareEntries)
  useEventListener('popstate', follow)
  useEventListener(['click', 'keydown'], noteGesture, { capture: true })
  useEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return
    deepest = depth = depthNow()
    hasGesture = false
  })
}
