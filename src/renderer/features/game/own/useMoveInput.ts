import {
  computed,
  type ComputedRef,
  getCurrentScope,
  inject,
  type InjectionKey,
  provide,
  type Ref,
  shallowRef,
  watch,
} from 'vue'
import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import type { GameView } from '@core/engine/shared/view'
import { type Card, ofRank, rankOf } from '@core/rules/cards'
import { t } from '@renderer/locales/i18n'
import { throwInCards } from '@renderer/session/game-view'
import { moveRefusalInWords } from '@renderer/session/refusals'
import { useSound } from '@renderer/session/useSound'
import { movesMade } from '@renderer/ui/gestures/aim'
import { useNotices } from '@renderer/ui/notices'
import { cardsOf, choiceFrom, type ChosenSet, strands } from './choices'
import { type Arranging, useArranging } from './useArranging'
import type { OwnCard } from './useOwnCards'

/** Sends a move that was chosen at this step, and gives its refusal or null. */
export type MakeMove = (move: Move, step: number) => Promise<string | null>

export interface MoveInput {
  /** False in a replay, where cards are only looked at. */
  isPlayed: boolean
  arranging: Arranging
  choice: Ref<ChosenSet | null>
  /** The pick-up dialog is open. */
  pickingUp: Ref<boolean>
  /** A play that would not go out, while the player is warned of that. */
  stranding: Ref<Move | null>
  /** The seats that may be picked, in the order of their number keys. */
  pickable: ComputedRef<number[]>
  /** The move that a hint advises. */
  hinted(): Move | undefined
  canUse(card: OwnCard): boolean
  isChosen(card: OwnCard): boolean
  isHinted(card: OwnCard): boolean
  /** A click, a tap, Enter or a rank key. */
  press(card: OwnCard): void
  /** Plays all that go with this card at once, as a drag to the pile does. */
  playAll(card: OwnCard): Promise<void>
  playChoice(count: number): Promise<void>
  /** Does something that would end a rearrangement, or else says that it must be finished first. */
  unlessRearranging(act: () => void): void
  pickUp(): void
  draw(): void
  throwIn(): void
  send(move: Move): Promise<void>
}

export interface HandlingPorts extends Pick<MoveInput, 'isPlayed' | 'hinted'> {
  /** Undefined while no move can be made. */
  makeMove(): MakeMove | undefined
}

const KEY: InjectionKey<MoveInput> = Symbol('moveInput')

export const useMoveInput = (): MoveInput => must(inject(KEY))

/** Turns what a player does with their cards into moves, or into the reason that there is none. */
export function provideMoveInput(
  view: Ref<GameView>,
  { isPlayed, makeMove, hinted }: HandlingPorts,
): MoveInput {
  const notices = useNotices()
  const sound = useSound()
  const offer = computed(() => view.value.own?.offer)
  const choice = shallowRef<ChosenSet | null>(null)
  const pickingUp = shallowRef(false)
  const stranding = shallowRef<Move | null>(null)
  const arranging = useArranging(view, { isPlayed, send, refuse })
  const scope = getCurrentScope()
  let sending = false

  // Somebody else's quick draw leaves a half-made choice as good as it was.
  watch(
    () => JSON.stringify(offer.value),
    () => {
      choice.value = null
      pickingUp.value = false
      stranding.value = null
    },
  )

  function refuse(code: string | null | undefined, card?: Card): void {
    notices.remark(moveRefusalInWords(code ?? 'notYourTurn', view.value, card))
    sound('refused')
  }

  function unlessRearranging(act: () => void): void {
    if (!arranging.isRearranging.value) return act()
    notices.remark(t('rearranging.unfinished'))
    sound('refused')
  }

  async function send(move: Move): Promise<void> {
    const make = makeMove()
    if (sending || !make) return
    const isWarnedOf = stranding.value === move
    stranding.value = strands(offer.value, move) && !isWarnedOf ? move : null
    if (stranding.value) return void (choice.value = null)
    sending = true
    movesMade.value++
    pickingUp.value = false
    notices.remark(null)
    const refusal = await make(move, view.value.step)
    sending = false
    choice.value = null
    // Leaving the table drops a move that is on its way, which is no news for the next screen.
    if (refusal && scope?.active) refuse(refusal)
  }

  function canUse(card: OwnCard): boolean {
    if (!makeMove() || !offer.value) return false
    if (arranging.draft.value) return card.zone !== 'faceDown'
    return card.zone === 'faceDown' ? offer.value.flip : choiceFrom(offer.value, card) !== null
  }

  function isChosen({ key, zone, cards }: OwnCard): boolean {
    if (arranging.draft.value) return arranging.lifted.value?.key === key
    const set = choice.value
    return (
      set !== null &&
      (set.spansZones || set.from.zone === zone) &&
      cards.some((card) => set.cards.includes(card))
    )
  }

  function press(card: OwnCard): void {
    if (sending) return
    if (arranging.draft.value) return arranging.press(card)
    const set = makeMove() && offer.value && choiceFrom(offer.value, card)
    if (set && set.cards.length > set.atLeast && !isChosen(card)) choice.value = set
    else void playAll(card)
  }

  async function playAll(card: OwnCard): Promise<void> {
    if (!offer.value || !makeMove()) return
    if (card.zone === 'faceDown' && offer.value.flip) return send({ type: 'flip', index: card.index })
    const set = choiceFrom(offer.value, card)
    if (set) return send({ type: set.type, cards: set.cards })
    choice.value = null
    const [first] = card.cards
    const isBarred = card.zone === offer.value.zone && first && offer.value.barred?.includes(first)
    refuse(isBarred ? 'barred' : offer.value.whyNot[card.zone], first)
  }

  async function playChoice(count: number): Promise<void> {
    if (choice.value) await send({ type: choice.value.type, cards: choice.value.cards.slice(0, count) })
  }

  function pickUp(): void {
    if (sending) return
    const { own, seats } = view.value
    if (!own?.offer.pickUp) return refuse(own?.offer.whyNot.pickUp)
    const faceUp = must(seats[own.seat]).faceUp
    const [first] = faceUp
    const { faceUpCard } = own.offer.pickUp
    if (own.offer.play.length > 0 || own.offer.flip) pickingUp.value = true
    else if (faceUpCard === 'never' || !first) void send({ type: 'pickUp' })
    else if (ofRank(faceUp, rankOf(first)).length === faceUp.length)
      void send({ type: 'pickUp', card: first })
    else pickingUp.value = true
  }

  function draw(): void {
    if (offer.value?.draw) void send({ type: 'draw' })
    else refuse(offer.value?.whyNot.draw)
  }

  function throwIn(): void {
    const cards = throwInCards(offer.value)
    if (cards.length > 0) void send({ type: 'throwIn', cards })
    else refuse('cannotThrowIn')
  }

  const moveInput = {
    isPlayed,
    arranging,
    choice,
    pickingUp,
    stranding,
    pickable: computed(() => (makeMove() && offer.value?.pick) ?? []),
    hinted,
    canUse,
    isChosen,
    isHinted: ({ cards }: OwnCard) => cards.some((card) => cardsOf(hinted()).includes(card)),
    press,
    playAll,
    playChoice,
    unlessRearranging,
    pickUp: () => unlessRearranging(pickUp),
    draw: () => unlessRearranging(draw),
    throwIn: () => unlessRearranging(throwIn),
    send,
  }
  provide(KEY, moveInput)
  return moveInput
}
