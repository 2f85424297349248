import { useEventListener } from '@vueuse/core'
import { inject, type InjectionKey, provide, type Ref, shallowRef } from 'vue'
import { must } from '@core/base/result'
import { commonRank } from '@core/rules/cards'
import type { MoveInput } from './useMoveInput'
import type { OwnCard, OwnCards } from './useOwnCards'

/** A press that wanders less than this is still a click. */
export const SLACK_PX = 10

export interface Dragging {
  /** How far the cards being dragged are from their places. */
  offset: Ref<{ x: number; y: number } | null>
  carries(card: OwnCard): boolean
  grab(card: OwnCard, event: PointerEvent): void
  /** Browsers end a drag with a click, which must not count as a press. */
  isEndOfDrag(event: MouseEvent): boolean
}

const KEY: InjectionKey<Dragging> = Symbol('dragging')

export const useDragging = (): Dragging => must(inject(KEY))

/** Dragging a set to the pile, and a card between hand and table while arranging. */
export function provideDragging(
  root: Ref<HTMLElement | null>,
  moveInput: MoveInput,
  cards: Ref<OwnCards>,
): Dragging {
  const { arranging } = moveInput
  const offset = shallowRef<{ x: number; y: number } | null>(null)
  let pressed: { card: OwnCard; start: PointerEvent } | null = null
  let dragged: OwnCard | null = null
  let hasMoved = false

  function grab(card: OwnCard, start: PointerEvent): void {
    hasMoved = false
    if (start.button === 0 && start.isPrimary) pressed = { card, start }
  }

  useEventListener('pointermove', (event) => {
    if (event.pointerId !== pressed?.start.pointerId) return
    // A window that is uncovered is told where the mouse is, with no button down. That is no drag.
    if (event.pointerType === 'mouse' && event.buttons === 0) return
    const moved = { x: event.clientX - pressed.start.clientX, y: event.clientY - pressed.start.clientY }
    hasMoved ||= Math.hypot(moved.x, moved.y) > SLACK_PX
    dragged = pressed.card
    if (hasMoved) offset.value = moved
  })

  useEventListener(['pointerup', 'pointercancel'], async (event) => {
    if (event.pointerId !== pressed?.start.pointerId) return
    const { card } = pressed
    pressed = null
    // The cards stay where they were dropped until the host answers, and travel on from there.
    if (hasMoved && event.type === 'pointerup') await drop(card, event)
    offset.value = null
  })

  async function drop(card: OwnCard, { clientX: x, clientY: y }: PointerEvent): Promise<void> {
    const isOver = (selector: string, reach = 0): boolean => {
      const box = root.value?.querySelector(selector)?.getBoundingClientRect()
      const margin = (box?.height ?? 0) * reach
      return (
        !!box &&
        x >= box.left - margin &&
        x <= box.right + margin &&
        y >= box.top - margin &&
        y <= box.bottom + margin
      )
    }
    if (!arranging.draft.value) return isOver('[data-drop=pile]', 0.5) ? moveInput.playAll(card) : undefined

    if (card.zone === 'hand' && isOver('[data-drop=table]', 0.15)) {
      arranging.layOn(card, cards.value.faceUp.find(({ key }) => isOver(`[data-key="${key}"]`)) ?? null)
    } else if (card.zone === 'faceUp' && !isOver('[data-drop=table]')) {
      arranging.lifted.value = null
      arranging.press(card)
    }
  }

  function carries(card: OwnCard): boolean {
    if (!offset.value || dragged?.zone !== card.zone) return false
    const goesAlong =
      !arranging.draft.value && moveInput.canUse(card) && commonRank([...card.cards, ...dragged.cards])
    return card.key === dragged.key || Boolean(goesAlong)
  }

  // A click from the keyboard has a `detail` of 0.
  const dragging = { offset, carries, grab, isEndOfDrag: (event: MouseEvent) => hasMoved && event.detail > 0 }
  provide(KEY, dragging)
  return dragging
}
