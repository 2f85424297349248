import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import { must } from '@core/base/result'
import type { Move, Zone } from '@core/engine/shared/moves'
import type { GameView } from '@core/engine/shared/view'
import { type Card, rankOf, without } from '@core/rules/cards'
import { layoutFault } from '@core/rules/layout'
import { isSameLayout, laidUp, swapped } from './arranging'
import type { OwnCard } from './own-cards'
import { useKeptDraft } from './useKeptDraft'

export interface Arranging {
  /** The face-up cards as the player has them so far, or null when they are not arranging. */
  draft: Ref<Card[] | null>
  /** A hand card that waits to be swapped, because the table is full. */
  lifted: Ref<OwnCard | null>
  /** The card that was last moved or lifted, and where it is. */
  handled: Ref<{ zone: Zone; card: Card } | null>
  /** The player's cards as they are shown, draft included. */
  hand: ComputedRef<Card[]>
  faceUp: ComputedRef<Card[]>
  isComplete: ComputedRef<boolean>
  /** There is a draft in the middle of play, which any other move would throw away. */
  isRearranging: ComputedRef<boolean>
  begin(): void
  cancel(): void
  press(card: OwnCard): void
  /** A hand card is dropped on the table, perhaps on one of its slots. */
  layOn(card: OwnCard, slot: OwnCard | null): void
  finish(): void
}

export function useArranging(
  view: Ref<GameView>,
  { isPlayed, send, refuse }: { isPlayed: boolean; send(move: Move): void; refuse(code: string): void },
): Arranging {
  const draft = shallowRef<Card[] | null>(null)
  const lifted = shallowRef<OwnCard | null>(null)
  const handled: Arranging['handled'] = shallowRef(null)
  const kept = isPlayed ? useKeptDraft(view) : null
  const laid = computed(() => (view.value.own ? must(view.value.seats[view.value.own.seat]).faceUp : []))
  const faceUp = computed(() => draft.value ?? laid.value)
  const owned = computed(() => [...(view.value.own?.hand ?? []), ...laid.value])
  const hand = computed(() => without(owned.value, faceUp.value))
  const isComplete = computed(() => !layoutFault(view.value.rules, faceUp.value))
  const isRearranging = computed(() => view.value.phase === 'play' && draft.value !== null)

  watch(
    [() => view.value.phase, () => view.value.own?.seat, () => Boolean(view.value.own?.offer.arrange)],
    () => change(firstDraft()),
    { immediate: true, flush: 'sync' },
  )
  watch([draft, () => view.value.step], () => kept?.keep(draft.value))

  function firstDraft(): Card[] | null {
    const { own, phase } = view.value
    if (!kept || !own?.offer.arrange) return null
    return kept.recall(owned.value) ?? (phase === 'setup' ? own.offer.arrange.suggestion : null)
  }

  function change(layout: Card[] | null, moved: Arranging['handled']['value'] = null): void {
    draft.value = layout
    lifted.value = null
    handled.value = moved
  }

  function begin(): void {
    if (view.value.own?.offer.arrange) change(laid.value)
    else refuse('cannotRearrange')
  }

  function press(card: OwnCard): void {
    if (card.zone === 'faceDown') refuse('faceDownStays')
    else if (card.zone === 'hand') layOn(card, null)
    else if (lifted.value) layOn(lifted.value, card)
    else takeBack(must(card.cards.at(-1)))
  }

  function takeBack(card: Card): void {
    change(without(faceUp.value, [card]), { zone: 'hand', card })
  }

  function lift(held: OwnCard): void {
    lifted.value = lifted.value?.key === held.key ? null : held
    handled.value = { zone: 'hand', card: must(held.cards[0]) }
  }

  function layOn(held: OwnCard, slot: OwnCard | null): void {
    const card = must(held.cards[0])
    const added = laidUp(view.value.rules, faceUp.value, card)
    const stacks = added && slot?.cards.some((other) => rankOf(other) === rankOf(card))
    if (slot && !stacks) change(swapped(faceUp.value, slot.cards, card), { zone: 'faceUp', card })
    else if (added) change(added, { zone: 'faceUp', card })
    else lift(held)
  }

  function cancel(): void {
    if (view.value.phase === 'setup') lifted.value = null
    else change(null)
  }

  function finish(): void {
    const fault = layoutFault(view.value.rules, faceUp.value)
    if (fault) refuse(fault)
    // The host would count it as the turn's one rearrangement.
    else if (view.value.phase === 'play' && isSameLayout(faceUp.value, laid.value)) cancel()
    else send({ type: 'arrange', cards: faceUp.value })
  }

  return {
    draft,
    lifted,
    handled,
    hand,
    faceUp,
    isComplete,
    isRearranging,
    begin,
    cancel,
    press,
    layOn,
    finish,
  }
}
