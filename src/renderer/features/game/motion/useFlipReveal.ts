import { onScopeDispose, type Ref, shallowRef, watch } from 'vue'
import {
  isLastFlip,
  LAST_REVEAL_MS,
  LAST_SUSPENSE_MS,
  REVEAL_MS,
  SUSPENSE_MS,
} from '@core/table/shared/animation-timing'
import type { Frame } from '@renderer/session/frame'
import { usePreferences } from '@renderer/session/preferences'
import { useSound } from '@renderer/session/useSound'
import { type Reveal, revealIn } from './reveal'

export interface Flip extends Reveal {
  step: number
  turned: boolean
  /** It is its player's last card. */
  isLast: boolean
}

/**
 * The frame to show. It is the latest, except while a face-down card is being turned, since the log
 * and the hands would give the card away. The next move ends that wait at once.
 */
export function useFlipReveal(latest: () => Frame): { shown: Ref<Frame>; flip: Ref<Flip | null> } {
  const preferences = usePreferences()
  const sound = useSound()
  const shown = shallowRef(latest())
  const flip = shallowRef<Flip | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  function turnOver(): void {
    shown.value = latest()
    if (!flip.value || flip.value.turned) return
    flip.value = { ...flip.value, turned: true }
    sound(flip.value.fits ? 'flipGood' : 'flipBad')
    clearTimeout(timer)
    timer = setTimeout(() => (flip.value = null), flip.value.isLast ? LAST_REVEAL_MS : REVEAL_MS)
  }

  watch(latest, ({ fresh, view }, before) => {
    // Once it has been played on, a card that fitted is in the pile, and would be seen twice.
    const raised = flip.value
    if (raised?.turned && raised.fits && !raised.isLast && view.step > raised.step) flip.value = null
    const reveal = fresh && revealIn(fresh.events)
    if (!fresh || !reveal) return turnOver()
    const isLast = isLastFlip(fresh.events, (seat) => view.seats[seat]?.faceDown)
    flip.value = { ...reveal, step: fresh.step, turned: false, isLast }
    // Every screen waits for a last card, so that nobody in the room learns it first.
    if ((preferences.isStill && !isLast) || !reveal.lay) return turnOver()
    shown.value = before
    sound(isLast ? 'drumRoll' : 'suspense')
    clearTimeout(timer)
    timer = setTimeout(turnOver, isLast ? LAST_SUSPENSE_MS : SUSPENSE_MS)
  })
  onScopeDispose(() => clearTimeout(timer))

  return { shown, flip }
}
