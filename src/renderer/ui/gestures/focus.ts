import { createGlobalState, useEventListener, useMutationObserver } from '@vueuse/core'
import { onScopeDispose, type Ref, shallowRef } from 'vue'
import { controlsIn } from './aim'

/** Whether the player's last input came from a keyboard or a screen reader, and not from a pointer. */
export const useKeyboardInUse = createGlobalState((): Ref<boolean> => {
  const isKeyboardInUse = shallowRef(false)
  const capture = { capture: true }
  useEventListener('keydown', () => (isKeyboardInUse.value = true), capture)
  // A click from a keyboard or a screen reader has a click count of 0.
  useEventListener('click', (event) => (isKeyboardInUse.value = event.detail === 0), capture)
  return isKeyboardInUse
})

type Focusable = HTMLElement | null | undefined

/** Where the focus was, and what stood around it. */
interface FocusPosition {
  element: HTMLElement
  /** The dialog or screen that it was in. */
  container: HTMLElement | null
  /** Those after it, and then those before it, the nearest first. */
  neighbours: HTMLElement[]
}

let home: (() => Focusable) | null = null
let isGiving = false

/** Says where the focus should go on this screen when the focused element is removed. */
export function useFocusHome(best: () => Focusable): void {
  home = best
  onScopeDispose(() => home === best && (home = null))
}

export const frontDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1)

function placeOf(element: HTMLElement): FocusPosition {
  const container = element.closest<HTMLElement>('[role=dialog], main')
  const controls = controlsIn(container ?? document.body).filter((other) => other.tabIndex >= 0)
  const isAfter = (other: Node): boolean =>
    Boolean(element.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING)
  const before = controls.filter((other) => !isAfter(other)).reverse()
  return { element, container, neighbours: [...controls.filter(isAfter), ...before] }
}

/** A screen is entered at its heading, where Enter does nothing and a screen reader says where this is. */
function screenHeading(): Focusable {
  const start = document.querySelector<HTMLElement>('main h1') ?? document.querySelector('main')
  if (start) start.tabIndex = -1
  return start
}

/** An element that moves within the page is removed for an instant, and so loses the focus too. */
function isTakenAway(element: HTMLElement, changes: MutationRecord[]): boolean {
  const removed = changes.flatMap((change) => [...change.removedNodes])
  return (
    !element.isConnected || element.matches(':disabled') || removed.some((node) => node.contains(element))
  )
}

/** Whether the focus is being moved by the game right now, and not by the player or their screen reader. */
export const isGivingFocus = (): boolean => isGiving

/** Moves the focus on the game's behalf. Gives false if the candidate cannot take it. */
export function giveFocus(candidate: Focusable): boolean {
  isGiving = true
  // Only a zoomed page has anywhere to scroll to.
  candidate?.focus({ preventScroll: !document.documentElement.dataset.zoomedFrom })
  isGiving = false
  return document.activeElement === candidate
}

/** Moves a keyboard user's focus to the next best place when the focused element is removed. */
export function keepFocus(): void {
  const isKeyboardInUse = useKeyboardInUse()
  /** The last place in each container that is still open, so that a dialog hands back to what opened it. */
  let places: FocusPosition[] = []

  function note({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return
    const place = placeOf(target)
    places = [
      ...places.filter(({ container }) => container?.isConnected && container !== place.container),
      place,
    ]
  }

  function rescue(changes: MutationRecord[]): void {
    const last = places.at(-1)?.element
    // A focus that the player has put away, or taken out of the page, is not lost.
    if (!last || !isTakenAway(last, changes)) return
    const focused = document.activeElement
    const isLost = !focused || focused === document.body || focused.matches(':disabled')
    if (!isLost || !isKeyboardInUse.value) return
    const dialog = frontDialog()
    const place = places.findLast(({ container }) => container === (dialog ?? document.querySelector('main')))
    // A dialog that has only just opened chooses for itself.
    if (dialog && !place) return
    const candidates = [place?.element, dialog ? null : home?.(), ...(place?.neighbours ?? [])]
    if (!candidates.some(giveFocus)) giveFocus(dialog ?? screenHeading())
  }

  useEventListener('focusin', note)
  useMutationObserver(document.body, rescue, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  })
}
