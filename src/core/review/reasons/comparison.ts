import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { type Rulebook, rulebookFor } from '@core/bots/simulator/rulebook'
import { apply } from '@core/engine/apply'
import { cardsInPlay, type Game, seatOf, zoneOf } from '@core/engine/game'
import { faceUpWithHand, whyNotArrange, whyNotDraw } from '@core/engine/legality'
import { fits } from '@core/engine/pile'
import type { GameEvent } from '@core/engine/shared/events'
import type { Move, SeatMove } from '@core/engine/shared/moves'
import type { PlayerView } from '@core/engine/shared/view'
import { type Card, setsOf, without } from '@core/rules/cards'
import type { Particulars } from '../shared/reason'
import { type KnownGame, knownGameOf, unseenCards } from './known-game'

/** What a move is sure to do, as far as its player can tell. */
interface OwnEffects {
  goesOut: boolean
  /** The cards came back with the pile, since nobody may go out on them. */
  isStranded: boolean
  burnsBy: 'power' | 'fourOfAKind' | null
}

/** What the next player is known to be able to do. All may be false, if too little of their hand has been seen. */
interface Reply {
  seat: number
  /** How many of the cards that they are known to be playing from fit the pile. */
  seenThatFit: number
  /** How many fit of those that their other cards could be. It is 0 if they play from no others. */
  unseenThatFit: number
  canPlay: boolean
  /** Nothing fits, and neither the deck nor a rearrangement can help. */
  isBlocked: boolean
  canGoOut: boolean
  canMakeFour: boolean
}

export interface MoveEffects extends OwnEffects {
  type: Move['type']
  /** The cards that go on the pile. */
  laid: Card[]
  /** The cards that lie face up once any arranging is done. */
  layout: Card[]
  /** Null if the mover plays again, or nobody can say who is next. */
  reply: Reply | null
}

function effectsOf({ game, unseen, unplaced }: KnownGame, move: SeatMove): MoveEffects {
  const { type, seat } = move
  const laid = type === 'play' || type === 'throwIn' ? move.cards : []
  const layout = type === 'arrange' ? move.cards : seatOf(game, seat).faceUp
  // What a flip or a draw does depends on a card that nobody has seen.
  if (laid.length === 0 && type !== 'pickUp') return { type, laid, layout, ...ownEffectsIn([]), reply: null }

  const outcome = apply(game, move)
  const { game: after, events } = must(outcome.ok ? outcome.value : null)
  const next = after.turn?.seat ?? seat
  const reply = next === seat ? null : replyOf(after, next, must(unseen[next]), unplaced)
  return { type, laid, layout, ...ownEffectsIn(events), reply }
}

function ownEffectsIn(events: GameEvent[]): OwnEffects {
  return {
    goesOut: events.some(({ type }) => type === 'wentOut'),
    isStranded: events.some(({ type }) => type === 'stranded'),
    burnsBy: events.find((event) => event.type === 'burned')?.by ?? null,
  }
}

function replyOf(game: Game, seat: number, unseen: number, unplaced: Card[]): Reply {
  const player = seatOf(game, seat)
  const seen = without(cardsInPlay(player), unseenCards(unseen))
  const along = unseen === 0 ? faceUpWithHand(game, player) : []
  const plays = setsOf([...seen, ...along]).flatMap((cards) => {
    const outcome = apply(game, { type: 'play', seat, cards })
    return outcome.ok ? ownEffectsIn(outcome.value.events) : []
  })
  const fitting = (cards: Card[]): number => cards.filter((card) => fits(game.rules, game.pile, card)).length
  const mayDraw = !whyNotDraw(game, seat)
  // A rearrangement can bring a face-up card to the hand, and refills the hand from the deck.
  const mayRearrange = !whyNotArrange(game, seat)
  return {
    seat,
    seenThatFit: fitting(seen),
    unseenThatFit: unseen > 0 || zoneOf(player) === 'faceDown' ? fitting(unplaced) : 0,
    canPlay: plays.some(({ isStranded }) => !isStranded),
    isBlocked: unseen === 0 && seen.length > 0 && plays.length === 0 && !mayDraw && !mayRearrange,
    canGoOut: plays.some(({ goesOut }) => goesOut),
    canMakeFour: plays.some(({ burnsBy }) => burnsBy === 'fourOfAKind'),
  }
}

/** Two moves from one position, and what each was known to lead to. */
export interface MoveComparison {
  view: PlayerView
  book: Rulebook
  /** The hand and the face-up cards, before either move. */
  ownCards: Card[]
  unplaced: KnownGame['unplaced']
  made: MoveEffects
  best: MoveEffects
}

/** Whether a reason is true of the two moves, and if so which cards or seat it refers to. */
export type Finding = (comparison: MoveComparison) => Particulars | boolean | null | undefined

export function compareMoves(sight: Sight, made: Move, best: Move): MoveComparison {
  const { view } = sight
  const { seat, hand } = view.own
  const known = knownGameOf(sight)
  return {
    view,
    book: rulebookFor(view.rules),
    ownCards: [...hand, ...must(view.seats[seat]).faceUp],
    unplaced: known.unplaced,
    made: effectsOf(known, { ...made, seat }),
    best: effectsOf(known, { ...best, seat }),
  }
}
