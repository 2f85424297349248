import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import { type Card, rankOf, without } from '@shared/cards'
import { layoutFault } from '@shared/layout'
import type { Move } from '@shared/moves'
import { must } from '@shared/result'
import type { GameView } from '@shared/view'
import { laidUp, swapped } from '../table/arranging'
import type { OwnCard } from '../table/own-cards'

export interface Arranging {
  /** The face-up cards as the player has them so far, or null when they are not arranging. */
  draft: Ref<Card[] | null>
  /** A hand card that waits to be swapped, because the table is full. */
  lifted: Ref<OwnCard | null>
  /** The player's cards as they are shown, draft included. */
  hand: ComputedRef<Card[]>
  faceUp: ComputedRef<Card[]>
  isComplete: ComputedRef<boolean>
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
  const laid = computed(() => (view.value.own ? must(view.value.seats[view.value.own.seat]).faceUp : []))
  const faceUp = computed(() => draft.value ?? laid.value)
  const hand = computed(() => without([...(view.value.own?.hand ?? []), ...laid.value], faceUp.value))
  const isComplete = computed(() => !layoutFault(view.value.rules, faceUp.value))

  watch(
    [() => view.value.phase, () => Boolean(view.value.own?.offer.arrange)],
    () =>
      change(
        isPlayed && view.value.phase === 'setup' ? (view.value.own?.offer.arrange?.suggestion ?? null) : null,
      ),
    { immediate: true, flush: 'sync' },
  )

  function change(layout: Card[] | null): void {
    draft.value = layout
    lifted.value = null
  }

  function begin(): void {
    if (view.value.own?.offer.arrange) change(laid.value)
    else refuse('cannotRearrange')
  }

  function press(card: OwnCard): void {
    if (card.zone === 'faceDown') refuse('faceDownStays')
    else if (card.zone === 'hand') layOn(card, null)
    else if (lifted.value) layOn(lifted.value, card)
    else change(without(faceUp.value, card.cards.slice(-1)))
  }

  function layOn(held: OwnCard, slot: OwnCard | null): void {
    const card = must(held.cards[0])
    const added = laidUp(view.value.rules, faceUp.value, card)
    const stacks = added && slot?.cards.some((other) => rankOf(other) === rankOf(card))
    if (slot && !stacks) change(swapped(faceUp.value, slot.cards, card))
    else if (added) change(added)
    else lifted.value = lifted.value?.key === held.key ? null : held
  }

  function cancel(): void {
    change(view.value.phase === 'setup' ? draft.value : null)
  }

  function finish(): void {
    const fault = layoutFault(view.value.rules, faceUp.value)
    if (fault) refuse(fault)
    else send({ type: 'arrange', cards: faceUp.value })
  }

  return { draft, lifted, hand, faceUp, isComplete, begin, cancel, press, layOn, finish }
}
