import { steerByArrows } from './arrows'
import { keepFocus } from './focus'
import { guardKeys } from './keys'
import { guardNewControls, guardTaps } from './taps'

/** Blocks accidental taps and key presses, and manages the focus, on every screen. Controls need no code for it. */
export function guardGestures(): void {
  guardTaps(guardNewControls())
  guardKeys()
  steerByArrows()
  keepFocus()
}
