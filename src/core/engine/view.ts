import { type Card, commonRank, rankOf } from '@core/rules/cards'
import { byWorth } from '@core/rules/powers'
import { isStalemate } from './ending'
import { cardsInPlay, type Game, isBadFinish, seatOf, underDeck, zoneOf } from './game'
import {
  cutInChances,
  faceUpCardDue,
  faceUpWithHand,
  quickDrawCards,
  whyNotArrange,
  whyNotDraw,
  whyNotPick,
  whyNotPickUp,
  whyNotRank,
  whyNotUse,
} from './legality'
import { demandOf } from './pile'
import type { GameEvent, Step } from './shared/events'
import type { MoveRefusal, Zone } from './shared/moves'
import type { GameView, Offer, Phase, PlayerView } from './shared/view'
import { opponentsOf } from './turns'

/** Built field by field, so that a new secret in the game stays secret until someone adds it here. */
export function watcherView(game: Game): GameView {
  const under = underDeck(game)
  return {
    rules: game.rules,
    step: game.step,
    phase: game.phase,
    dealer: game.dealer,
    turn: game.turn?.seat ?? null,
    direction: game.direction,
    deck: game.deck.length,
    ...(under.length > 0 && { underDeck: under }),
    burned: game.burned.length,
    burnedCards: game.burned,
    pile: game.pile,
    demand: demandOf(game.rules, game.pile),
    seats: game.seats.map((player) => ({
      hand: player.hand.length,
      faceUp: player.faceUp,
      ...(player.stacks && { stacks: player.stacks }),
      faceDown: player.faceDown.length,
      arranged: player.arranged,
    })),
    places: game.places,
    stalemate: isStalemate(game),
    ...(game.deadlock && { deadlock: true }),
    ...(game.turn?.picking && { picking: game.turn.picking }),
    own: null,
  }
}

export function playerView(game: Game, seat: number): PlayerView {
  return { ...watcherView(game), own: { seat, hand: seatOf(game, seat).hand, offer: offerTo(game, seat) } }
}

/** The last `count` steps of a history, as a seat or a watcher may know them. */
export function stepsFor(history: GameEvent[][], viewer: number | null, count: number): Step[] {
  const first = Math.max(0, history.length - count)
  return history.slice(first).map((events, offset) => ({
    step: first + offset,
    events: events.map((event) => eventFor(event, viewer)),
  }))
}

/** An event as a seat, or a watcher (null), may know it. Every type is listed, so a new one needs a decision. */
export function eventFor(event: GameEvent, viewer: number | null): GameEvent {
  switch (event.type) {
    case 'drew': {
      const { type, seat, count, chance, seen } = event
      return { type, seat, count, chance, cards: seat === viewer ? event.cards : null, ...(seen && { seen }) }
    }
    case 'dealt':
    case 'arranged':
    case 'turnedUp':
    case 'started':
    case 'played':
    case 'stranded':
    case 'flipped':
    case 'chanceFlipped':
    case 'pickedUp':
    case 'leads':
    case 'tookFaceUp':
    case 'burned':
    case 'spent':
    case 'gave':
    case 'targeted':
    case 'playsAgain':
    case 'skipped':
    case 'reversed':
    case 'wentOut':
    case 'ended':
      return event
  }
}

/** What a seat may do, from the same checks that judge its moves. */
function offerTo(game: Game, seat: number): Offer {
  const player = seatOf(game, seat)
  const zone = zoneOf(player)
  const whyNotCard = (card: Card): MoveRefusal | null => whyNotRank(game, player, rankOf(card))
  // Bars aside, whatever does not fit fails for one and the same reason, so the first speaks for them all.
  const whyNotFrom = (from: Exclude<Zone, 'faceDown'>): MoveRefusal | null => {
    const unusable = whyNotUse(game, seat, from)
    if (unusable) return unusable
    const reasons = player[from].flatMap((card) => whyNotCard(card) ?? [])
    return reasons.find((reason) => reason !== 'barred') ?? reasons[0] ?? null
  }

  const whyNot = {
    hand: whyNotFrom('hand'),
    faceUp: whyNotFrom('faceUp'),
    faceDown: whyNotUse(game, seat, 'faceDown'),
    pickUp: whyNotPickUp(game, seat),
    draw: whyNotDraw(game, seat),
  }
  const usable = whyNotUse(game, seat, zone) ? [] : cardsInPlay(player)
  const play = usable.filter((card) => !whyNotCard(card))
  const barred = usable.filter((card) => whyNotCard(card) === 'barred')
  const withHand = play.length > 0 ? faceUpWithHand(game, player) : []
  const wouldStrand = commonRank(play) !== null && isBadFinish(game.rules, player, play)
  const [cutIn = null, secondCutIn] = cutInChances(game, seat)
  return {
    zone,
    play,
    flip: !whyNot.faceDown,
    draw: !whyNot.draw,
    pickUp: whyNot.pickUp ? null : { faceUpCard: faceUpCardDue(game, player) },
    arrange: whyNotArrange(game, seat)
      ? null
      : { suggestion: byWorth(game.rules, [...player.hand, ...player.faceUp]).slice(-game.rules.tableCards) },
    quickDraw: quickDrawCards(game, seat),
    cutIn,
    ...(secondCutIn && { secondCutIn }),
    ...(!whyNotPick(game, seat) && { pick: opponentsOf(game, seat) }),
    ...(withHand.length > 0 && { withHand }),
    ...(barred.length > 0 && { barred }),
    ...(wouldStrand && { wouldStrand }),
    whyNot,
  }
}

/** A position with every card shown. Its fields are the public contract of `replay --json`. */
export interface Summary {
  phase: Phase
  turn: number | null
  pile: Card[]
  deck: number
  burned: number
  places: number[]
  seats: { hand: Card[]; faceUp: Card[]; faceDown: Card[] }[]
}

export function summaryOf(game: Game): Summary {
  return {
    phase: game.phase,
    turn: game.turn?.seat ?? null,
    pile: game.pile,
    deck: game.deck.length,
    burned: game.burned.length,
    places: game.places,
    seats: game.seats.map(({ hand, faceUp, faceDown }) => ({ hand, faceUp, faceDown })),
  }
}
