import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import type { Card } from '@core/rules/cards'
import { useShortcut } from '@renderer/session/useShortcut'
import { SLACK_PX } from '../own/useDragging'

const HOLD_MS = 550

type Held = Card | 'faceDown' | null

/** The card at this element: one of the player's own, an opponent's, or the top of the pile. */
function cardAt(target: EventTarget | null): Held {
  const holder = target instanceof Element && target.closest<HTMLElement>('.table-card, .card-button, .spot')
  const card = holder && ([...holder.querySelectorAll<HTMLElement>('.table-card')].at(-1) ?? holder)
  const cards = card ? card.dataset.cards : undefined
  return cards === undefined ? null : ((cards.split(' ')[0] || 'faceDown') as Held)
}

/** The card that the player has asked about, by a long press, a right click or a key. The next press puts it away. */
export function useHeldCard(root: Ref<HTMLElement | null>): Ref<Held> {
  const held = shallowRef<Held>(null)
  const capture = { capture: true }
  let start: PointerEvent | null = null
  const holding = useTimeoutFn((card: Held) => (held.value = card), HOLD_MS, { immediate: false })

  useEventListener('pointerdown', () => (held.value = null), capture)
  useEventListener(
    'keydown',
    (event) => {
      // Escape closes this alone, and not a rearrangement behind it too.
      if (held.value && event.key === 'Escape') event.stopPropagation()
      held.value = null
    },
    capture,
  )
  useEventListener(root, 'pointerdown', (event) => {
    start = event
    holding.start(cardAt(event.target))
  })
  useEventListener('pointermove', ({ x, y, buttons }) => {
    if (!start || !buttons || Math.hypot(x - start.x, y - start.y) <= SLACK_PX) return
    holding.stop()
    held.value = null
  })
  useEventListener(['pointerup', 'pointercancel'], holding.stop)
  useEventListener(root, 'contextmenu', (event) => {
    held.value = cardAt(event.target)
    if (held.value) event.preventDefault()
  })
  // Letting go of a held card must not play it. A click that no pointer made has no count.
  useEventListener(
    root,
    'click',
    (event) => held.value && event.detail > 0 && event.stopPropagation(),
    capture,
  )
  useShortcut('i', () => (held.value = cardAt(document.activeElement)))
  return held
}
