import { TRAVEL_MS } from '@core/table/shared/animation-timing'
import type { Box } from './card-positions'
import { type Arrival, BURN_MS, type Ghost } from './motion-plan'

const EASING = 'cubic-bezier(0.25, 0.8, 0.35, 1)'

// Only transforms and opacity are animated, so that the compositor does the work.

/** The transform that makes something lying at `home` appear at `there`. */
export function displaced(home: Box, there: Box, turn = 0, scale = 1): string {
  const size = (there.width / home.width) * scale
  return `translate(${there.x - home.x}px, ${there.y - home.y}px) rotate(${turn}deg) scale(${size})`
}

/** Only the picture moves. The button that holds it is in its place from the start, ready to be pressed. */
export function flyIn({ to, from, at, hidden }: Arrival): Animation {
  return to.element.animate(
    [
      { transform: displaced(to.box, from, hidden ? -12 : 0), opacity: hidden ? 0 : 1 },
      { opacity: 1, offset: 0.15 },
      { transform: 'none' },
    ],
    { duration: TRAVEL_MS, delay: at, easing: EASING, fill: 'backwards' },
  )
}

/** Where a ghost is laid out, and so the size at which it is drawn. */
export function homeOf({ from, burning }: Ghost): Box {
  return burning?.box ?? from
}

export function flyGhost(element: HTMLElement, ghost: Ghost, index: number): Animation {
  const { from, to, at, burning } = ghost
  const home = homeOf(ghost)
  const twist = (index % 2 ? 1 : -1) * (8 + index * 4)
  if (!burning) {
    return element.animate(
      [
        { transform: 'none' },
        { opacity: 1, offset: 0.9 },
        { transform: displaced(home, to, twist), opacity: 0 },
      ],
      { duration: TRAVEL_MS * 1.3, delay: at, easing: 'ease-in-out', fill: 'both' },
    )
  }
  const duration = burning.at + BURN_MS
  return element.animate(
    [
      { transform: displaced(home, from), easing: EASING },
      { transform: 'none', offset: TRAVEL_MS / duration },
      { transform: 'none', offset: burning.at / duration, easing: EASING },
      {
        transform: displaced(home, home, twist, 1.12),
        offset: (burning.at + BURN_MS * 0.45) / duration,
        easing: 'ease-in',
      },
      { opacity: 1, offset: 0.92 },
      { transform: displaced(home, to, twist * 4), opacity: 0 },
    ],
    { duration, fill: 'both' },
  )
}
