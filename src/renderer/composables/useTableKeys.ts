import { useEventListener } from '@vueuse/core'
import { nextTick, type Ref, watch } from 'vue'
import { RANKS, rankOf } from '@shared/cards'
import type { GameView } from '@shared/view'
import { usePreferences } from '../stores/preferences'
import type { OwnCard } from '../table/own-cards'
import { useGoesByFocus } from './useGoesByFocus'
import type { Handling } from './useHandling'
import type { OwnCards } from './useOwnCards'
import { isForGame } from './useShortcut'

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

/** Playing by keyboard: rank keys, arrows, a letter for each action, and focus that follows the game. */
export function useTableKeys(
  root: Ref<HTMLElement | null>,
  view: Ref<GameView>,
  handling: Handling,
  cards: Ref<OwnCards>,
): void {
  const preferences = usePreferences()
  const goesByFocus = useGoesByFocus()
  const { arranging, choice } = handling
  const all = (selector: string): HTMLElement[] => [
    ...(root.value?.querySelectorAll<HTMLElement>(selector) ?? []),
  ]

  const letters: Record<string, () => void> = {
    P: handling.pickUp,
    D: handling.draw,
    F: handling.throwIn,
    R: () => (arranging.draft.value ? arranging.finish() : arranging.begin()),
  }

  useEventListener('keydown', (event) => {
    if (!view.value.own || view.value.phase === 'over' || !isForGame(event)) return
    const act = actionFor(event)
    if (!act) return
    event.preventDefault()
    act()
  })

  function actionFor({ key, repeat }: KeyboardEvent): (() => void) | undefined {
    const direction = ARROWS[key]
    if (direction) return () => moveFocus(direction)
    // A key that is held down must not play card after card.
    if (repeat && key !== 'Tab') return () => {}
    if (key === 'Enter' && document.activeElement === document.body) return followGame
    if (key === 'Escape') return () => (choice.value ? (choice.value = null) : arranging.cancel())
    if (!preferences.chosen.shortcuts) return undefined
    const card = cardFor(key.toUpperCase())
    return card ? () => handling.press(card) : letters[key.toUpperCase()]
  }

  function cardFor(key: string): OwnCard | undefined {
    const { hand, faceUp, faceDown } = cards.value
    if (view.value.own?.offer.zone === 'faceDown') return faceDown[Number(key) - 1]
    const rank = RANKS.find((other) => other === (key === '0' ? 'T' : key))
    const zones = arranging.lifted.value ? [...faceUp, ...hand] : [...hand, ...faceUp]
    const matching = zones.filter((own) => own.cards.some((card) => rankOf(card) === rank))
    return matching.find(handling.canUse) ?? matching[0]
  }

  function moveFocus(direction: number): void {
    const stops = all(choice.value ? '[data-choice] button' : '[data-key]:enabled, [data-action]')
    const at = stops.findIndex((stop) => stop === document.activeElement)
    stops.at(at < 0 ? 0 : (at + direction) % stops.length)?.focus()
  }

  /** Puts focus on the likeliest next move, unless the player has taken it somewhere else. */
  function followGame(): void {
    const focused = document.activeElement
    const isFree = !focused || focused === document.body || focused.matches('[data-key], [data-action]')
    if (!goesByFocus.value || !isFree || document.querySelector('[role=dialog]')) return
    if (arranging.draft.value && focused?.matches('[data-key]')) return
    const [best] = [
      ...all('[data-choice] button:last-child'),
      ...all('[data-action=ready], [data-action=throwIn]'),
      ...(focused?.matches('[data-key][aria-disabled=false]') ? [focused as HTMLElement] : []),
      ...all('[data-key][aria-disabled=false]'),
      ...all('[data-action=draw][aria-disabled=false]'),
      ...all('[data-action=pickUp][aria-disabled=false]'),
    ]
    best?.focus({ preventScroll: true })
  }

  // The hand is laid out once it has been measured, a tick after the rest.
  watch([view, choice, arranging.draft, root], () => nextTick(followGame), { flush: 'post' })
}
