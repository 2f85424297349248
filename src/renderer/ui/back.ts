import { useEventListener } from '@vueuse/core'
import { computed, nextTick, shallowRef, watch } from 'vue'
import { BACK, keyOf } from './gestures/key-names'

/** From the back to the front. A deal that comes while a dialog is open still lies behind it. */
const LAYERS = ['screen', 'choice', 'dialog'] as const

interface BackStep {
  height: number
  close(): void
}

const steps = shallowRef<BackStep[]>([])

const canStepBack = computed(() => steps.value.length > 0)

/** Makes Back call `close` when this is in front. It applies while `isOpen` is true and the component is mounted. */
export function useBack(
  layer: (typeof LAYERS)[number],
  close: () => void,
  isOpen: () => boolean = () => true,
): void {
  const step = { height: LAYERS.indexOf(layer), close }
  watch(
    isOpen,
    (open, _, onCleanup) => {
      if (!open) return
      steps.value = [...steps.value, step].sort((a, b) => a.height - b.height)
      onCleanup(() => (steps.value = steps.value.filter((other) => other !== step)))
    },
    { immediate: true },
  )
}

/** Closes whatever is in front. Gives false if there is nothing. */
function stepBack(): boolean {
  const step = steps.value.at(-1)
  step?.close()
  return step !== undefined
}

/** The second entry catches a Back that is pressed before the page has restored the first. */
const SPARE_ENTRIES = 2

const depthNow = (): number => Number(history.state?.spare) || 0

/**
 * Catches the browser's Back by adding spare entries to its history. `onBack`
 * returns false to let the person leave for the previous page.
 */
function catchBrowserBack(onBack: () => boolean): void {
  let depth = depthNow()
  /** The entries up to this one are known to be this page's, and not some other site's. */
  let deepest = depth

  /** Browsers skip a page that adds entries with no fresh gesture, but not one that steps on to those that it has. */
  function restoreEntries(): void {
    if (canStepBack.value && depth < deepest) history.forward()
  }

  /** At any gesture, since the deal that needs them may come long after the last. */
  function addEntries(event: Event): void {
    // Escape is a key, but no gesture to the browser.
    if (
      depth < deepest ||
      !event.isTrusted ||
      ('userActivation' in navigator && !navigator.userActivation.isActive)
    )
      return
    while (depth < SPARE_ENTRIES) history.pushState({ spare: (deepest = ++depth) }, '')
  }

  function follow(): void {
    const isBack = depthNow() < depth
    depth = depthNow()
    deepest = Math.max(deepest, depth)
    if (isBack && !onBack()) history.back()
    else void nextTick(restoreEntries)
  }

  watch(canStepBack, restoreEntries)
  useEventListener('popstate', follow)
  useEventListener(['click', 'keydown'], addEntries, { capture: true })
  useEventListener('pageshow', ({ persisted }) => persisted && (deepest = depth = depthNow()))
}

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
