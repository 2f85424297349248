import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { controlsIn } from './aim'
import { frontDialog } from './focus'
import { keyOf } from './key-names'

const isShown = (element: Element): boolean =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible'

const scrolls = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY)

const GROUP = '[role=radiogroup], [role=tablist]'

/** A group of radios or tabs is one stop, at the one that is chosen. */
function representsGroup(control: Element): boolean {
  const group = control.matches('[role=radio], [role=tab]') && control.closest(GROUP)
  return (
    !group ||
    control === (group.querySelector('[aria-checked=true], [aria-selected=true]') ?? controlsIn(group)[0])
  )
}

/** Where the arrows can put the focus, in reading order: each control, and text that has to be scrolled. */
function stopsIn(container: HTMLElement): HTMLElement[] {
  const controls = new Set(controlsIn(container).filter(representsGroup))
  const isLongText = (element: HTMLElement): boolean =>
    element.matches('[tabindex="0"]') && scrolls(element) && controlsIn(element).length === 0
  return [...container.querySelectorAll<HTMLElement>('*')].filter(
    (element) => (controls.has(element) || isLongText(element)) && isShown(element),
  )
}

/** The next stop in reading order, or the one before, going round. No layout can hide a stop from this. */
function stopInOrder(stops: HTMLElement[], from: Element, direction: number): HTMLElement | undefined {
  const own = from.closest(GROUP)
  const isSibling = (stop: Element): boolean =>
    stop.getAttribute('role') === from.getAttribute('role') && Boolean(own?.contains(stop))
  const others = stops.filter((stop) => stop !== from && !isSibling(stop))
  const after = others.findIndex(
    (stop) => from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  )
  return others.at(Math.max(after, 0) - (direction < 0 ? 1 : 0))
}

/** The nearest stop to the right or the left, where being level counts for more than being close. */
function stopBeside(stops: HTMLElement[], from: Element, direction: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect()
  const ahead = stops.flatMap((stop) => {
    const there = stop.getBoundingClientRect()
    const across = direction > 0 ? there.left - here.right : here.left - there.right
    const offLevel = Math.max(0, there.top - here.bottom, here.top - there.bottom)
    return across > -1 ? [{ stop, isLevel: offLevel === 0, distance: across + 4 * offLevel }] : []
  })
  return ahead.sort((a, b) => Number(b.isLevel) - Number(a.isLevel) || a.distance - b.distance)[0]?.stop
}

export interface Arrow {
  /** 1 for right or down, and -1 for left or up. */
  direction: number
  isSideways: boolean
}

const ARROWS: Record<string, Arrow> = {
  ArrowLeft: { direction: -1, isSideways: true },
  ArrowRight: { direction: 1, isSideways: true },
  ArrowUp: { direction: -1, isSideways: false },
  ArrowDown: { direction: 1, isSideways: false },
}
/** The share of a box's height that one press scrolls. */
const SCROLL_SHARE = 0.5

let screenTakes: ((arrow: Arrow) => boolean) | null = null

/** Gives this screen the first say on each arrow, while no dialog is open. `take` gives false to pass. */
export function useArrows(take: (arrow: Arrow) => boolean): void {
  screenTakes = take
  onScopeDispose(() => screenTakes === take && (screenTakes = null))
}

/** Left and right choose a radio or a tab, move a slider, and move a caret until it is at the end. */
function isForControl(control: Element, { direction, isSideways }: Arrow): boolean {
  if (!isSideways) return false
  if (!(control instanceof HTMLInputElement))
    return control.matches('[role=radio], [role=tab], [role=slider]')
  const { selectionStart, selectionEnd, value } = control
  const edge = direction > 0 === (getComputedStyle(control).direction === 'rtl') ? 0 : value.length
  return selectionStart !== edge || selectionEnd !== edge
}

/** Shows the text that lies between the focus and the next stop, if there is more than a press's worth. */
function scrollTowards(next: Element | undefined, from: Element, direction: number): boolean {
  let box: Element | null = from
  while (box && !scrolls(box)) box = box.parentElement
  if (!box) return false
  const step = box.clientHeight * SCROLL_SHARE
  if (next && box.contains(next)) {
    const [seen, there] = [box.getBoundingClientRect(), next.getBoundingClientRect()]
    if ((direction > 0 ? there.top - seen.bottom : seen.top - there.bottom) < step) return false
  }
  const before = box.scrollTop
  box.scrollTop += direction * step
  return Math.abs(box.scrollTop - before) >= 1
}

function moveFocus(from: Element, { direction, isSideways }: Arrow): void {
  const stops = stopsIn(frontDialog() ?? document.body)
  const beside = isSideways && stops.some((stop) => stop === from)
  const next = (beside ? stopBeside : stopInOrder)(stops, from, direction)
  if (!isSideways && scrollTowards(next, from, direction)) return
  next?.focus({ preventScroll: true })
  next?.scrollIntoView({ block: 'nearest' })
}

/** Lets the arrows reach every control, for a television's remote, which has no Tab. */
export function steerByArrows(): void {
  function steer(event: KeyboardEvent): void {
    const arrow = ARROWS[keyOf(event) ?? '']
    if (!arrow || event.shiftKey || event.isComposing || event.defaultPrevented) return
    const from = document.activeElement ?? document.body
    if (frontDialog() || !screenTakes?.(arrow)) {
      if (isForControl(from, arrow)) return
      moveFocus(from, arrow)
    }
    // A list or a radio that is only being passed must not change.
    event.preventDefault()
    event.stopPropagation()
  }

  useEventListener('keydown', steer, { capture: true })
}
