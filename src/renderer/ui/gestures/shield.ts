import { type Aim, aimAt } from './aim'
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
export function blocks({ area, until, letsThrough }: Cover, landing: PointerEvent): boolean {
  const [across, down] = [landing.x - area.x, landing.y - area.y]
  const isInside = across >= 0 && across <= area.width && down >= 0 && down <= area.height
  return isInside && landing.timeStamp < until && !letsThrough(aimAt(landing.target))
}

export const isShield = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('.shield')

/** What a finger would press here, were there no shield. */
export const aimAtPoint = ({ x, y }: Point): Aim =>
  aimAt(document.elementsFromPoint(x, y).find((element) => !isShield(element)))

/** Lays an unseen cover over part of the window, which takes taps in place of what lies there. */
export function raiseShield({ area: { x, y, width, height }, letsThrough }: Cover): HTMLElement {
  const shield = document.createElement('div')
  shield.className = 'shield'
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` })
  shield.addEventListener('click', (event) => {
    const aim = aimAtPoint(event)
    if (letsThrough(aim)) aim.control?.dispatchEvent(new MouseEvent('click', event))
  })
  return document.body.appendChild(shield)
}
