import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import type { Card } from '@core/rules/cards'
import { useShortcut } from '@renderer/session/useShortcut'
import { SLACK_PX } from '../own/useDragging'

const LONG_PRESS_MS = 550

type PressedCard = Card | 'faceDown' | null

/** The card at this element: one of the player's own, an opponent's, or the top of the pile. */
function cardAt(target: EventTarget | null): PressedCard {
  const holder = target instanceof Element && target.closest<HTMLElement>('.table-card, .card-button, .spot')
  const card = holder && ([...holder.querySelectorAll<HTMLElement>('.table-card')].at(-1) ?? holder)
  const cards = card ? card.dataset.cards : undefined
  return cards === undefined ? null : ((cards.split(' ')[0] || 'faceDown') as PressedCard)
}

/** The card that the player has asked about, by a long press, a right click or a key. The next press puts it away. */
export function usePressedCard(root: Ref<HTMLElement | null>): Ref<PressedCard> {
  const pressed = shallowRef<PressedCard>(null)
  const capture = { capture: true }
  let start: PointerEvent | null = null
  const longPress = useTimeoutFn((card: PressedCard) => (pressed.value = card), LONG_PRESS_MS, {
    immediate: false,
  })

  useEventListener('pointerdown', () => (pressed.value = null), capture)
  useEventListener(
    'keydown',
    (event) => {
      // Escape closes this alone, and not a rearrangement behind it too.
      if (pressed.value && event.key === 'Escape') event.stopPropagation()
      pressed.value = null
    },
    capture,
  )
  useEventListener(root, 'pointerdown', (event) => {
    start = event
    longPress.start(cardAt(event.target))
  })
  useEventListener('pointermove', ({ x, y, buttons }) => {
    if (!start || !buttons || Math.hypot(x - start.x, y - start.y) <= SLACK_PX) return
    longPress.stop()
    pressed.value = null
  })
  useEventListener('pointercancel', longPress.stop)
  useEventListener('pointerup', ({ timeStamp }) => {
    // A busy device may hear of a short press's end only after the timer has run out.
    const wasShort = start !== null && timeStamp - start.timeStamp < LONG_PRESS_MS
    if (wasShort && !longPress.isPending.value) pressed.value = null
    longPress.stop()
  })
  useEventListener(root, 'contextmenu', (event) => {
    pressed.value = cardAt(event.target)
    if (pressed.value) event.preventDefault()
  })
  // Letting go of a card after a long press must not play it. A click from the keyboard has a `detail` of 0.
  useEventListener(
    root,
    'click',
    (event) => pressed.value && event.detail > 0 && event.stopPropagation(),
    capture,
  )
  useShortcut('i', () => (pressed.value = cardAt(document.activeElement)))
  return pressed
}
