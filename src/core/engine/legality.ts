import { must } from '@core/base/result'
import { type Card, commonRank, holds, ofRank, type Rank, rankOf, without } from '@core/rules/cards'
import { layoutFault } from '@core/rules/layout'
import { burnCountOf } from '@core/rules/options'
import { leadOrder } from '@core/rules/powers'
import { cardsInPlay, type Game, isBadFinish, type Seat, seatOf, zoneOf } from './game'
import { fits, isBarred, misfit, runLength, runningRanks } from './pile'
import type { MoveRefusal, SeatMove, Zone } from './shared/moves'
import type { CutIn } from './shared/view'
import { opponentsOf } from './turns'

/** Every check here gives the reason against a move, or null if there is none. */
type Objection = MoveRefusal | null

export function whyNot(game: Game, move: SeatMove): Objection {
  const { seat } = move
  const player = game.seats[seat]
  if (!player) return 'noSuchSeat'
  switch (move.type) {
    case 'arrange':
      return (
        whyNotArrange(game, seat) ??
        (holds([...player.hand, ...player.faceUp], move.cards) ? null : 'notYourCards') ??
        layoutFault(game.rules, move.cards)
      )
    case 'play':
      return (
        whyNotInTurn(game, seat) ??
        (goesWithHand(game, player, move.cards) ? null : whyNotSet(player, move.cards)) ??
        whyNotRank(game, player, must(commonRank(move.cards)))
      )
    case 'throwIn':
      return whyNotStillIn(game, seat) ?? whyNotSet(player, move.cards) ?? whyNotThrow(game, seat, move.cards)
    case 'flip':
      return whyNotUse(game, seat, 'faceDown') ?? (player.faceDown[move.index] ? null : 'noSuchCard')
    case 'pickUp':
      return whyNotPickUp(game, seat) ?? whyNotTakeAlong(game, player, move.card)
    case 'draw':
      return whyNotDraw(game, seat)
    case 'pick':
      return (
        whyNotPick(game, seat) ?? (opponentsOf(game, seat).includes(move.player) ? null : 'notAnOpponent')
      )
  }
}

function whyNotStillIn(game: Game, seat: number): Objection {
  if (game.phase === 'over') return 'gameOver'
  if (game.phase === 'setup') return 'stillArranging'
  if (game.places.includes(seat)) return 'alreadyOut'
  return game.turn?.picking ? 'pickFirst' : null
}

function whyNotInTurn(game: Game, seat: number): Objection {
  return whyNotStillIn(game, seat) ?? (game.turn?.seat === seat ? null : 'notYourTurn')
}

function whatComesFirst(player: Seat): MoveRefusal {
  return zoneOf(player) === 'hand' ? 'handFirst' : 'faceUpFirst'
}

export function whyNotUse(game: Game, seat: number, zone: Zone): Objection {
  const player = seatOf(game, seat)
  if (player[zone].length === 0) return whyNotInTurn(game, seat) ?? 'noSuchCard'
  return whyNotInTurn(game, seat) ?? (zoneOf(player) === zone ? null : whatComesFirst(player))
}

function whyNotSet(player: Seat, cards: Card[]): Objection {
  if (cards.length === 0) return 'noCards'
  if (!commonRank(cards)) return 'mixedRanks'
  if (holds(cardsInPlay(player), cards)) return null
  return holds([...player.hand, ...player.faceUp], cards) ? 'handFirst' : 'notYourCards'
}

/** The face-up cards that may be played together with the whole hand. */
export function faceUpWithHand({ rules, deck }: Game, { hand, faceUp }: Seat): Card[] {
  const rank = rules.handIntoFaceUp && deck.length === 0 ? commonRank(hand) : null
  return rank ? ofRank(faceUp, rank) : []
}

function goesWithHand(game: Game, player: Seat, cards: Card[]): boolean {
  const along = faceUpWithHand(game, player)
  return along.length > 0 && holds(cards, player.hand) && holds(along, without(cards, player.hand))
}

export function whyNotRank({ rules, pile, opened }: Game, player: Seat, rank: Rank): Objection {
  const mustLeadLowest = !opened && rules.openingLead === 'lowest'
  const isLower = (card: Card): boolean => leadOrder(rules, rankOf(card)) < leadOrder(rules, rank)
  return mustLeadLowest && player.hand.some(isLower) ? 'mustLeadLowest' : misfit(rules, pile, rank)
}

function isStuck(game: Game, player: Seat): boolean {
  const cards = cardsInPlay(player)
  return cards.length > 0 && !cards.some((card) => fits(game.rules, game.pile, card))
}

function whyNotStuck(game: Game, player: Seat): Objection {
  if (isStuck(game, player)) return null
  return zoneOf(player) === 'faceDown' ? 'mustFlip' : 'mustPlay'
}

export function whyNotPickUp(game: Game, seat: number): Objection {
  const byChoice = game.rules.freePickUp || game.turn?.drewChance
  return (
    whyNotInTurn(game, seat) ??
    (game.pile.length > 0 ? null : 'emptyPile') ??
    (byChoice ? null : whyNotStuck(game, seatOf(game, seat)))
  )
}

export function faceUpCardDue(game: Game, player: Seat): 'never' | 'optional' | 'required' {
  if (!game.rules.faceUpPenalty || zoneOf(player) !== 'faceUp') return 'never'
  return isStuck(game, player) ? 'required' : 'optional'
}

function whyNotTakeAlong(game: Game, player: Seat, card: Card | undefined): Objection {
  const due = faceUpCardDue(game, player)
  if (!card) return due === 'required' ? 'nameFaceUpCard' : null
  if (due === 'never') return 'noFaceUpCardDue'
  return player.faceUp.includes(card) ? null : 'notYourCards'
}

export function whyNotDraw(game: Game, seat: number): Objection {
  if (!game.rules.chanceDraw && !game.rules.chanceFlip) return 'noChanceDraw'
  const whyNotFlip = game.pile.length > 0 ? null : 'emptyPile'
  return (
    whyNotInTurn(game, seat) ??
    (game.deck.length > 0 ? null : 'emptyDeck') ??
    (game.rules.chanceFlip ? whyNotFlip : whyNotStuck(game, seatOf(game, seat)))
  )
}

export function whyNotPick(game: Game, seat: number): Objection {
  if (!game.turn?.picking) return whyNotInTurn(game, seat) ?? 'nothingToPick'
  return game.turn.seat === seat ? null : 'notYourTurn'
}

export function whyNotArrange(game: Game, seat: number): Objection {
  const player = seatOf(game, seat)
  if (game.phase === 'setup') return player.arranged ? 'alreadyArranged' : null
  const tooLate = player.turnsBegun > game.rules.rearrangeTurns || player.usedTableCard
  const notNow = game.turn?.rearranged || game.turn?.drewChance
  return whyNotInTurn(game, seat) ?? (tooLate || notNow ? 'cannotRearrange' : null)
}

export function quickDrawCards(game: Game, seat: number): Card[] {
  return game.quickDraw?.seat === seat ? game.quickDraw.cards : []
}

/** Each way in which a seat could finish four of a kind out of turn. */
export function cutInChances(game: Game, seat: number): CutIn[] {
  const { rules, pile } = game
  if (!rules.cutIn || whyNotInTurn(game, seat) !== 'notYourTurn') return []
  const player = seatOf(game, seat)
  return runningRanks(rules, pile).flatMap((rank) => {
    const cards = ofRank(cardsInPlay(player), rank)
    const atLeast = Math.max(1, burnCountOf(rules) - runLength(rules, pile, rank))
    const atMost = cards.length - Number(isBadFinish(rules, player, cards))
    if (atMost < atLeast || isBarred(rules, pile, rank)) return []
    return atMost < cards.length ? { cards, atLeast, atMost } : { cards, atLeast }
  })
}

export const canCutIn = (game: Game, seat: number): boolean => cutInChances(game, seat).length > 0

function whyNotThrow(game: Game, seat: number, cards: Card[]): Objection {
  if (game.turn?.seat === seat) return 'throwInInTurn'
  if (isBarred(game.rules, game.pile, must(commonRank(cards)))) return 'barred'
  if (isBadFinish(game.rules, seatOf(game, seat), cards)) return 'notLast'
  const cutsIn = cutInChances(game, seat).some(
    (cutIn) => holds(cutIn.cards, cards) && cards.length >= cutIn.atLeast,
  )
  return cutsIn || holds(quickDrawCards(game, seat), cards) ? null : 'cannotThrowIn'
}
