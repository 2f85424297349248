import { computed, type ComputedRef, inject, type Ref, shallowRef, watch } from 'vue'
import * as z from 'zod/mini'
import { must } from '@core/base/result'
import type { Move, Zone } from '@core/engine/shared/moves'
import type { GameView } from '@core/engine/shared/view'
import { type Card, cardsSchema, holds, rankOf, without } from '@core/rules/cards'
import { layoutFault } from '@core/rules/layout'
import type { Options } from '@core/rules/options'
import { IS_REPLAY } from '@renderer/session/characters'
import { useVisit } from '@renderer/session/visit'
import { keep, recall } from '@renderer/ui/browser-storage'
import type { OwnCard } from './useOwnCards'

const KEY = 'tens-and-twos/arrangement'

const savedSchema = z.object({ occasion: z.string(), layout: cardsSchema })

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

/** Lets a player choose their face-up cards, before play or in a turn that allows rearranging. */
export function useArranging(
  view: Ref<GameView>,
  { isPlayed, send, refuse }: { isPlayed: boolean; send(move: Move): void; refuse(code: string): void },
): Arranging {
  const draft = shallowRef<Card[] | null>(null)
  const lifted = shallowRef<OwnCard | null>(null)
  const handled: Arranging['handled'] = shallowRef(null)
  const saved = isPlayed ? useSavedDraft(view) : null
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
  watch([draft, () => view.value.step], () => saved?.keep(draft.value))

  function firstDraft(): Card[] | null {
    const { own, phase } = view.value
    if (!saved || !own?.offer.arrange) return null
    return saved.recall(owned.value) ?? (phase === 'setup' ? own.offer.arrange.suggestion : null)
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

  function lift(handCard: OwnCard): void {
    lifted.value = lifted.value?.key === handCard.key ? null : handCard
    handled.value = { zone: 'hand', card: must(handCard.cards[0]) }
  }

  function layOn(handCard: OwnCard, slot: OwnCard | null): void {
    const card = must(handCard.cards[0])
    const added = laidUp(view.value.rules, faceUp.value, card)
    const stacks = added && slot?.cards.some((other) => rankOf(other) === rankOf(card))
    if (slot && !stacks) change(swapped(faceUp.value, slot.cards, card), { zone: 'faceUp', card })
    else if (added) change(added, { zone: 'faceUp', card })
    else lift(handCard)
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

/** The layout with one more card, or null if there is no room for it. */
function laidUp(options: Options, layout: Card[], card: Card): Card[] | null {
  const fault = layoutFault(options, [...layout, card])
  return !fault || fault === 'tooFewFaceUp' ? [...layout, card] : null
}

/** Where each card lies makes no difference to the game. */
const isSameLayout = (one: Card[], other: Card[]): boolean => one.length === other.length && holds(one, other)

/** The layout with a card in the place of a whole slot. */
function swapped(layout: Card[], slot: Card[], card: Card): Card[] {
  const place = layout.findIndex((other) => slot.includes(other))
  return without(layout, slot).toSpliced(place, 0, card)
}

interface SavedDraft {
  /** The layout that was being made at this very point of this game, if it is of these cards. */
  recall(cards: Card[]): Card[] | null
  keep(layout: Card[] | null): void
}

/** Keeps a half-made arrangement through a reload. */
function useSavedDraft(view: Ref<GameView>): SavedDraft {
  if (inject(IS_REPLAY, false)) return { recall: () => null, keep: () => {} }
  const { table } = useVisit()

  function occasion(): string {
    const { own, phase, step } = view.value
    // Others' arranging moves the game on, but not this player's decision.
    return [table?.id, table?.gameNumber, table?.epoch, own?.seat, phase === 'setup' ? phase : step].join(' ')
  }

  return {
    recall(cards) {
      const saved = savedSchema.safeParse(recall('sessionStorage', KEY)).data
      return saved?.occasion === occasion() && holds(cards, saved.layout) ? saved.layout : null
    },
    keep: (layout) => keep('sessionStorage', KEY, layout && { occasion: occasion(), layout }),
  }
}
