import { useEventListener, useMutationObserver, useRafFn, useTimeoutFn } from '@vueuse/core'
import { type Aim, aimAt, controlsIn, isSameAim, isUrgent } from './aim'
import './shield.css'

export interface Point {
  x: number
  y: number
}

type Area = Point & { width: number; height: number }

/** A part of the window that is not to be tapped for a moment. */
export interface Cover {
  area: Area
  /** On the clock of an event's `timeStamp`. */
  until: number
  letsThrough(aim: Aim): boolean
}

/** Goes by when the finger landed. A busy device may hear of that only after the shield has gone. */
function blocks({ area, until, letsThrough }: Cover, landing: PointerEvent): boolean {
  const [across, down] = [landing.x - area.x, landing.y - area.y]
  const isInside = across >= 0 && across <= area.width && down >= 0 && down <= area.height
  return isInside && landing.timeStamp < until && !letsThrough(aimAt(landing.target))
}

const isShield = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('.shield')

/** What a finger would press here, were there no shield. */
const aimAtPoint = ({ x, y }: Point): Aim =>
  aimAt(document.elementsFromPoint(x, y).find((element) => !isShield(element)))

/** Lays an unseen cover over part of the window, which takes taps in place of what lies there. */
function raiseShield({ area: { x, y, width, height }, letsThrough }: Cover): HTMLElement {
  const shield = document.createElement('div')
  shield.className = 'shield'
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` })
  shield.addEventListener('click', (event) => {
    const aim = aimAtPoint(event)
    if (letsThrough(aim)) aim.control?.dispatchEvent(new MouseEvent('click', event))
  })
  return document.body.appendChild(shield)
}

/** Nobody sees a control and hits it in less, so an earlier tap was meant for what was there before. */
const REACTION_MS = 300
/** What appears this soon after a gesture is its answer, and the player expects it. */
const ANSWER_MS = 400

/** No device takes this long to hear of a tap. */
const LONGEST_DELAY_MS = 10_000

const isScreen = (node: Node): boolean => node instanceof Element && node.matches('main')

/**
 * Shields a control that appears by itself, such as Rematch, from a finger that is already on its way down. Returns a
 * function that lists the recent covers.
 */
export function guardNewControls(): () => Cover[] {
  let covers: Cover[] = []
  let askedAt = 0
  useEventListener(['pointerup', 'click', 'keydown'], ({ timeStamp }) => (askedAt = timeStamp), {
    capture: true,
  })

  function notice(changes: MutationRecord[]): void {
    const now = performance.now()
    const added = changes.flatMap((change) => [...change.addedNodes])
    // A whole new screen has nothing in it that a finger was already going for.
    if (added.some(isScreen)) askedAt = now
    if (now - askedAt < ANSWER_MS) return
    const areas = added
      .flatMap(controlsIn)
      .filter((control) => !control.matches('[aria-disabled=true]') && !isUrgent(aimAt(control)))
      .map((control) => control.getBoundingClientRect())
    covers = covers.filter(({ until }) => now - until < LONGEST_DELAY_MS)
    for (const area of areas) {
      const cover = { area, until: now + REACTION_MS, letsThrough: isUrgent }
      covers.push(cover)
      const shield = raiseShield(cover)
      setTimeout(() => shield.remove(), REACTION_MS)
    }
  }

  useMutationObserver(document.body, notice, { subtree: true, childList: true })
  return () => covers
}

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

/** The area to block against the second half of a double tap, if any. */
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
    // A click from a keyboard or a screen reader has a click count of 0.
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
