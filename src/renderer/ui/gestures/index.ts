import { guardNewControls } from './arrivals'
import { steerByArrows } from './arrows'
import { keepFocus } from './focus'
import { guardKeys } from './keys'
import { guardTaps } from './taps'

/** One gesture does one meant thing, on every screen, with no help from the controls themselves. */
export function guardGestures(): void {
  guardTaps(guardNewControls())
  guardKeys()
  steerByArrows()
  keepFocus()
}
