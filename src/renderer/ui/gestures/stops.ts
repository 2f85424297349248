import { controlsIn } from './aim'

const isShown = (element: Element): boolean =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible'

export const scrolls = (element: Element): boolean =>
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
export function stopsIn(container: HTMLElement): HTMLElement[] {
  const controls = new Set(controlsIn(container).filter(representsGroup))
  const isLongText = (element: HTMLElement): boolean =>
    element.matches('[tabindex="0"]') && scrolls(element) && controlsIn(element).length === 0
  return [...container.querySelectorAll<HTMLElement>('*')].filter(
    (element) => (controls.has(element) || isLongText(element)) && isShown(element),
  )
}

/** The next stop in reading order, or the one before, going round. No layout can hide a stop from this. */
export function stopInOrder(stops: HTMLElement[], from: Element, direction: number): HTMLElement | undefined {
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
export function stopBeside(stops: HTMLElement[], from: Element, direction: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect()
  const ahead = stops.flatMap((stop) => {
    const there = stop.getBoundingClientRect()
    const across = direction > 0 ? there.left - here.right : here.left - there.right
    const offLevel = Math.max(0, there.top - here.bottom, here.top - there.bottom)
    return across > -1 ? [{ stop, isLevel: offLevel === 0, distance: across + 4 * offLevel }] : []
  })
  return ahead.sort((a, b) => Number(b.isLevel) - Number(a.isLevel) || a.distance - b.distance)[0]?.stop
}
