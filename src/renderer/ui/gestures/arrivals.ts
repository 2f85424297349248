import { useEventListener, useMutationObserver } from '@vueuse/core'
import { aimAt, controlsIn, isUrgent } from './aim'
import { type Cover, raiseShield } from './shield'

/** Nobody sees a control and hits it in less, so an earlier tap was meant for what was there before. */
const REACTION_MS = 300
/** What appears this soon after a gesture is its answer, and the player expects it. */
const ANSWER_MS = 400

/** No device takes this long to hear of a tap. */
const LONGEST_DELAY_MS = 10_000

const isScreen = (node: Node): boolean => node instanceof Element && node.matches('main')

/**
 * Keeps a control that comes unasked, such as Rematch, from a finger that is already on its way down. Gives a way to
 * ask what has been covered lately.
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
