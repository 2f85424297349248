import { useEventListener, useMutationObserver, useRafFn, useTimeoutFn } from '@vueuse/core'
import { type Aim, aimAt, isSameAim, isUrgent } from './aim'
import { aimAtPoint, type Cover, blocks, isShield, type Point, raiseShield } from './shield'

/** The longest gap in a double tap, from one finger's lifting to its landing again. */
const DOUBLE_TAP_MS = 400
/** How far the second half of a double tap may stray from the first. */
const REACH_PX = 28

interface Tap extends Point {
  /** A browser gives a near miss to the nearest control, so this need not be what lay at the point. */
  target: Aim
  beneath: Aim
  liftedAt: number
}

function hasTargetChanged(tap: Tap): boolean {
  const { control } = tap.target
  const isIntact = !control || (control.isConnected && isSameAim(tap.target, aimAt(control)))
  return !isIntact || !isSameAim(tap.beneath, aimAtPoint(tap))
}

/** What a second tap must be kept from, if anything. */
function coverAfter(tap: Tap): Cover | null {
  if (!hasTargetChanged(tap) || isUrgent(aimAtPoint(tap))) return null
  return {
    area: { x: tap.x - REACH_PX, y: tap.y - REACH_PX, width: 2 * REACH_PX, height: 2 * REACH_PX },
    until: tap.liftedAt + DOUBLE_TAP_MS,
    letsThrough: (aim) => isUrgent(aim) || isSameAim(aim, tap.target),
  }
}

/**
 * Keeps a tap from pressing anything but what it was aimed at. Once the tapped spot holds something else, it is
 * shielded until a double tap would be over. The same control, and the rest of the window, stay live.
 */
export function guardTaps(newControlCovers: () => Cover[]): void {
  const capture = { capture: true }
  let tap: Tap | null = null
  let earlier: Tap | null = null
  let finger: 'onShield' | 'onPage' | null = null
  let shield: HTMLElement | null = null

  // Cards slide into place with no change to the page, so each frame is looked at too.
  const frames = useRafFn(shieldIfTargetChanged, { immediate: false })
  const doubleTap = useTimeoutFn(lowerShield, DOUBLE_TAP_MS, { immediate: false })
  useMutationObserver(document.body, shieldIfTargetChanged, {
    subtree: true,
    childList: true,
    attributes: true,
  })

  function shieldIfTargetChanged(): void {
    const cover = tap && !shield && frames.isActive.value && coverAfter(tap)
    if (cover) shield = raiseShield(cover)
  }

  function lowerShield(): void {
    frames.pause()
    shield?.remove()
    shield = null
  }

  function land(landing: PointerEvent): void {
    const { target, x, y } = landing
    const covers = [tap && coverAfter(tap), ...newControlCovers()]
    const isBlocked = isShield(target) || covers.some((cover) => cover && blocks(cover, landing))
    finger = isBlocked ? 'onShield' : 'onPage'
    // Neither a card nor a dialog may take this for a press.
    if (isBlocked) return landing.stopPropagation()
    lowerShield()
    earlier = tap
    tap = { x, y, target: aimAt(target), beneath: aimAtPoint({ x, y }), liftedAt: -Infinity }
  }

  function lift({ timeStamp }: PointerEvent): void {
    if (finger !== 'onPage' || !tap) return
    tap.liftedAt = timeStamp
    frames.resume()
    doubleTap.start()
  }

  function isAccidental(click: MouseEvent): boolean {
    if (!finger || isShield(click.target) || isUrgent(aimAt(click.target))) return false
    if (finger === 'onShield') return true
    if (!tap) return false
    // A system can be set to allow a slower double click than any shield lasts.
    const isDoubleClick = click.detail === 2 && (click as PointerEvent).pointerType === 'mouse'
    if (isDoubleClick && earlier && !isSameAim(earlier.target, tap.target)) return true
    return hasTargetChanged(tap)
  }

  function judge(click: MouseEvent): void {
    // A click that no pointer made has no count.
    const isStopped = click.detail > 0 && isAccidental(click)
    finger = null
    if (!isStopped) return
    click.preventDefault()
    click.stopPropagation()
  }

  useEventListener('pointerdown', land, capture)
  // The focus stays where it is.
  useEventListener('mousedown', (event) => finger === 'onShield' && event.preventDefault(), capture)
  useEventListener('pointerup', lift, capture)
  useEventListener('click', judge, capture)
}
