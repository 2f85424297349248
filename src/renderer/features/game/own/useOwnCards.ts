import { computed, type ComputedRef, type Ref } from 'vue'
import { must } from '@core/base/result'
import type { Zone } from '@core/engine/shared/moves'
import type { GameView } from '@core/engine/shared/view'
import { type Card, rankOf } from '@core/rules/cards'
import { faceUpSlots, keyed } from '../slots'
import { handStacks } from './hand-layout'

/** One thing of the player's own that can be pressed: a card, a stack of one rank, or a face-down card. */
export interface OwnCard {
  key: string
  zone: Zone
  /** Empty for a face-down card. */
  cards: Card[]
  /** Its place in its zone. */
  index: number
}

export type OwnCards = Record<Zone, OwnCard[]>

/** The player's cards as things to press, in the order that they are shown. */
export function useOwnCards(
  view: Ref<GameView>,
  { draft, hand, faceUp }: { draft: Ref<Card[] | null>; hand: Ref<Card[]>; faceUp: Ref<Card[]> },
): ComputedRef<OwnCards> {
  return computed(() => {
    const { own, seats, rules } = view.value
    const faceDown = own ? must(seats[own.seat]).faceDown : 0
    const laid = own && !draft.value ? must(seats[own.seat]).stacks : undefined
    return {
      hand: pressable('hand', handStacks(rules, hand.value)),
      faceUp: pressable('faceUp', faceUpSlots(faceUp.value, rules.tableCards, laid)),
      faceDown: pressable(
        'faceDown',
        Array.from({ length: faceDown }, () => []),
      ),
    }
  })
}

function pressable(zone: Zone, stacks: Card[][]): OwnCard[] {
  const name = ({ cards: [card, other] }: { cards: Card[] }): string =>
    `${zone}-${other ? rankOf(other) : (card ?? '')}`
  return keyed(
    stacks.map((cards, index) => ({ zone, cards, index })),
    name,
  )
}
