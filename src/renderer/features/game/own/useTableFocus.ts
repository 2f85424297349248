import { nextTick, type Ref, watch } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { Arrow } from '@renderer/ui/gestures/arrows'
import { frontDialog, giveFocus, useFocusHome, useKeyboardInUse } from '@renderer/ui/gestures/focus'
import type { MoveInput } from './useMoveInput'
import type { OwnCards } from './useOwnCards'

const USABLE = '[aria-disabled=false]'
const NO_CONTROL = 'body, main, h1'
const FREE = `${NO_CONTROL}, [data-key], [data-action]`

export interface TableFocus {
  /** Puts focus on the likeliest next move, unless the player has taken it somewhere else. */
  follow(): void
  /** Goes round the player's own things. Gives false for an arrow that leads out of them, or is outside them. */
  move(arrow: Arrow): boolean
}

/** The focus at a table, which follows the game, and while arranging follows the card. */
export function useTableFocus(
  root: Ref<HTMLElement | null>,
  view: Ref<GameView>,
  { arranging, choice }: MoveInput,
  cards: Ref<OwnCards>,
): TableFocus {
  const isKeyboardInUse = useKeyboardInUse()
  const all = (selector: string): HTMLElement[] => [
    ...(root.value?.querySelectorAll<HTMLElement>(selector) ?? []),
  ]
  /** The card that "How many?" was asked about, to go back to if it is put back. */
  let asked: string | undefined

  function whileArranging(): HTMLElement[] {
    const { zone, card } = arranging.handled.value ?? {}
    const handled = zone && card && cards.value[zone].find((own) => own.cards.includes(card))
    if (handled) return all(`[data-key="${handled.key}"]`)
    return all(view.value.phase === 'setup' ? '[data-action=ready]' : `[data-key]${USABLE}`)
  }

  /** Until the hand has been measured, a face-up card would pass for the first of the player's things. */
  const isBeingLaidOut = (): boolean =>
    root.value !== null && cards.value.hand.length > 0 && all('.own-hand [data-key]').length === 0

  function likeliest(): HTMLElement | undefined {
    if (arranging.draft.value) return whileArranging()[0]
    if (isBeingLaidOut()) return undefined
    return [
      '[data-choice] button:last-child',
      '[data-action=throwIn]',
      '[data-action=pick]',
      '[data-action=curtain]',
      `.hinted${USABLE}`,
      `[data-key]${USABLE}:focus`,
      `[data-key="${asked}"]${USABLE}`,
      `[data-key]${USABLE}`,
      `[data-action=draw]${USABLE}`,
      `[data-action=pickUp]${USABLE}`,
      // There is no move to make, so the focus waits among the player's own things.
      '[data-key]:focus, [data-action]:focus',
      '[data-key]:enabled',
    ].flatMap(all)[0]
  }

  function follow(): void {
    if (isBeingLaidOut()) requestAnimationFrame(follow)
    const isFree = choice.value || (document.activeElement?.matches(FREE) ?? true)
    if (isKeyboardInUse.value && isFree && !frontDialog()) giveFocus(likeliest())
  }

  function move({ direction, isSideways }: Arrow): boolean {
    if (!choice.value && !document.activeElement?.matches(isSideways ? FREE : NO_CONTROL)) return false
    const stops = all(choice.value ? '[data-choice] button' : '[data-key]:enabled, [data-action]')
    const at = stops.findIndex((stop) => stop === document.activeElement)
    stops.at(at < 0 ? 0 : (at + direction) % stops.length)?.focus()
    return stops.length > 0
  }

  watch(choice, (now) => (asked = now?.from.key ?? asked))
  watch(view, () => (asked = undefined))
  // Others' arranging is no reason to move this player's focus.
  const position = (): unknown => arranging.draft.value ?? view.value
  // The hand is laid out once it has been measured, a tick after the rest.
  watch([position, choice, arranging.handled, root], () => nextTick(follow), { flush: 'post' })
  useFocusHome(likeliest)

  return { follow, move }
}
