import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import { type Rank, rankOf, RANKS } from '@core/rules/cards'
import { t } from '@renderer/locales/i18n'
import { usePreferences } from '@renderer/session/preferences'
import { gameKey } from '@renderer/session/useShortcut'
import { useBack } from '@renderer/ui/back'
import { useArrows } from '@renderer/ui/gestures/arrows'
import { useNotices } from '@renderer/ui/notices'
import type { ChosenSet } from './choices'
import type { MoveInput } from './useMoveInput'
import type { OwnCard, OwnCards } from './useOwnCards'
import { useTableFocus } from './useTableFocus'

const rankFor = (key: string): Rank | undefined => RANKS.find((rank) => rank === (key === '0' ? 'T' : key))

/** Playing by keyboard: rank keys, arrows, a letter for each action, and focus that follows the game. */
export function useTableKeys(
  root: Ref<HTMLElement | null>,
  view: Ref<GameView>,
  moveInput: MoveInput,
  cards: Ref<OwnCards>,
): void {
  const preferences = usePreferences()
  const notices = useNotices()
  const focus = useTableFocus(root, view, moveInput, cards)
  const { arranging, choice } = moveInput

  const letters: Record<string, () => void> = {
    P: moveInput.pickUp,
    D: moveInput.draw,
    F: moveInput.throwIn,
    R: () => (arranging.draft.value ? arranging.finish() : arranging.begin()),
  }

  const isPlaying = (): boolean => Boolean(view.value.own) && view.value.phase !== 'over'

  useArrows((arrow) => isPlaying() && focus.move(arrow))
  useBack(
    'choice',
    putBack,
    () => Boolean(choice.value ?? arranging.lifted.value) || arranging.isRearranging.value,
  )
  useEventListener('keydown', (event) => {
    const key = isPlaying() && gameKey(event)
    const act = key && actionFor(key, event.repeat)
    if (!act) return
    event.preventDefault()
    act()
  })

  /** Undoes one thing, the latest first. */
  function putBack(): void {
    if (choice.value) choice.value = null
    else if (arranging.lifted.value) arranging.lifted.value = null
    else arranging.cancel()
  }

  function actionFor(key: string, repeat: boolean): (() => void) | undefined {
    // A key that is held down must not play card after card.
    if (repeat && key !== 'Tab') return () => {}
    if (key === 'Enter' && document.activeElement === document.body) return focus.follow
    if (key === 'Escape') return putBack
    if (!preferences.chosen.shortcuts) return undefined
    const asked = choice.value
    if (asked && /^\d$/.test(key)) return () => answer(asked, key)
    const player = moveInput.pickable.value[Number(key) - 1]
    if (player !== undefined) return () => void moveInput.send({ type: 'pick', player })
    const card = cardFor(key)
    return card ? () => moveInput.press(card) : letters[key]
  }

  function cardFor(key: string): OwnCard | undefined {
    const { hand, faceUp, faceDown } = cards.value
    if (view.value.own?.offer.zone === 'faceDown') return faceDown[Number(key) - 1]
    const rank = rankFor(key)
    const zones = arranging.lifted.value ? [...faceUp, ...hand] : [...hand, ...faceUp]
    const matching = zones.filter((own) => own.cards.some((card) => rankOf(card) === rank))
    return matching.find(moveInput.canUse) ?? matching[0]
  }

  /** At "How many?" the set's own rank plays it all, and any other digit is a count. */
  function answer({ cards: set, atLeast }: ChosenSet, digit: string): void {
    const count = Number(digit)
    if (set.some((card) => rankOf(card) === rankFor(digit))) void moveInput.playChoice(set.length)
    else if (count >= atLeast && count <= set.length) void moveInput.playChoice(count)
    else notices.remark(t('howMany.outOfRange', { least: atLeast, most: set.length }))
  }
}
