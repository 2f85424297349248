import { fail, must, ok, type Result } from '@core/base/result'
import { type Card, commonRank, holds, ofRank, without } from '@core/rules/cards'
import { stacked, stacksWithout } from '@core/rules/layout'
import { draw, refill, startWhenArranged } from './deal'
import { countProgress } from './ending'
import { type Game, isBadFinish, type Outcome, seatOf } from './game'
import { land, pick } from './landing'
import { quickDrawCards, whyNot } from './legality'
import { fits, isBarred } from './pile'
import type { EventOf } from './shared/events'
import type { MoveRefusal, SeatMove } from './shared/moves'
import { leadAfterPickUp, passTurn } from './turns'

/** The game after a move, or the reason that the move is refused. The game passed in is left untouched. */
export function apply(before: Game, move: SeatMove): Result<Outcome, MoveRefusal> {
  const refusal = whyNot(before, move)
  if (refusal) return fail(refusal)

  const outcome: Outcome = { game: nextStepOf(before), events: [] }
  const { seat } = move
  switch (move.type) {
    case 'arrange':
      arrange(outcome, seat, move.cards)
      fillEmptyHands(outcome)
      return ok(outcome)
    case 'play':
      play(outcome, seat, move.cards)
      break
    case 'throwIn':
      throwIn(outcome, seat, move.cards, quickDrawCards(before, seat))
      break
    case 'flip':
      flip(outcome, seat, move.index)
      break
    case 'pickUp':
      if (move.card) takeFaceUp(outcome.game, seat, [move.card])
      pickUp(outcome, seat, move.card ?? null)
      break
    case 'draw':
      if (before.rules.chanceFlip) flipChance(outcome, seat)
      else drawChance(outcome, seat)
      break
    case 'pick':
      pick(outcome, seat, move.player)
      break
  }
  fillEmptyHands(outcome)
  countProgress(outcome)
  return ok(outcome)
}

/** A copy for one move to change. A quick draw and a chance card each last for just one move. */
function nextStepOf(game: Game): Game {
  return {
    ...game,
    step: game.step + 1,
    deck: [...game.deck],
    pile: [...game.pile],
    burned: [...game.burned],
    places: [...game.places],
    seats: game.seats.map((player) => ({ ...player, hand: [...player.hand] })),
    turn: game.turn && { ...game.turn, drewChance: false },
    quickDraw: null,
  }
}

function arrange(outcome: Outcome, seat: number, cards: Card[]): void {
  const { game, events } = outcome
  const player = seatOf(game, seat)
  player.hand = without([...player.hand, ...player.faceUp], cards)
  player.faceUp = [...cards]
  player.stacks = cards.length > game.rules.tableCards ? stacked(cards, game.rules.tableCards) : undefined
  player.arranged = true
  events.push({ type: 'arranged', seat, cards, again: game.turn !== null })
  if (game.turn) {
    game.turn.rearranged = true
    refill(outcome, seat)
  } else {
    startWhenArranged(outcome)
  }
}

function play(outcome: Outcome, seat: number, cards: Card[]): void {
  const { game, events } = outcome
  if (isBadFinish(game.rules, seatOf(game, seat), cards)) {
    events.push({ type: 'stranded', seat, cards })
    return pickUp(outcome, seat, null)
  }
  const drawn = lay(outcome, seat, cards, 'inTurn')
  offerQuickDraw(outcome, seat, cards, drawn)
}

function throwIn(outcome: Outcome, seat: number, cards: Card[], newlyDrawn: Card[]): void {
  const drawn = lay(outcome, seat, cards, holds(newlyDrawn, cards) ? 'quickDraw' : 'cutIn')
  offerQuickDraw(outcome, seat, cards, [...without(newlyDrawn, cards), ...drawn])
}

function lay(outcome: Outcome, seat: number, cards: Card[], how: EventOf<'played'>['how']): Card[] {
  const player = seatOf(outcome.game, seat)
  const from = player.hand.length > 0 ? 'hand' : 'faceUp'
  const faceUp = without(cards, player.hand)
  player.hand = without(player.hand, cards)
  if (faceUp.length > 0) takeFaceUp(outcome.game, seat, faceUp)
  outcome.events.push({
    type: 'played',
    seat,
    cards,
    from,
    how,
    ...(from === 'hand' && faceUp.length > 0 && { faceUp }),
  })
  return land(outcome, seat, cards)
}

function offerQuickDraw({ game, events }: Outcome, seat: number, played: Card[], drawn: Card[]): void {
  const rank = must(commonRank(played))
  const cards = ofRank(drawn, rank)
  if (!game.rules.quickDraw || game.turn?.seat === seat || cards.length === 0) return
  if (!events.some(({ type }) => type === 'burned') && !isBarred(game.rules, game.pile, rank))
    game.quickDraw = { seat, cards }
}

function takeFaceUp(game: Game, seat: number, cards: Card[]): void {
  const player = seatOf(game, seat)
  player.faceUp = without(player.faceUp, cards)
  player.stacks &&= stacksWithout(player.stacks, cards)
  player.usedTableCard = true
}

function fillEmptyHands({ game, events }: Outcome): void {
  if (!game.rules.faceUpToHand || game.deck.length > 0 || game.phase === 'over') return
  for (const [seat, { hand, faceUp: cards }] of game.seats.entries()) {
    if (hand.length > 0 || cards.length === 0) continue
    takeFaceUp(game, seat, cards)
    hand.push(...cards)
    events.push({ type: 'tookFaceUp', seat, cards })
  }
}

function flip(outcome: Outcome, seat: number, index: number): void {
  const { game, events } = outcome
  const player = seatOf(game, seat)
  const card = must(player.faceDown[index])
  const wouldFit = fits(game.rules, game.pile, card)
  const lands = wouldFit && !isBadFinish(game.rules, player, [card])
  player.faceDown = player.faceDown.toSpliced(index, 1)
  player.usedTableCard = true
  events.push({
    type: 'flipped',
    seat,
    index,
    card,
    fits: lands,
    ...(wouldFit && !lands && { notLast: true }),
  })
  if (lands) land(outcome, seat, [card])
  else pickUp(outcome, seat, card)
}

function pickUp(outcome: Outcome, seat: number, card: Card | null): void {
  const { game, events } = outcome
  const pile = game.pile.splice(0)
  seatOf(game, seat).hand.push(...pile, ...(card ? [card] : []))
  events.push({ type: 'pickedUp', seat, pile, card })
  if (pile.length > 0) leadAfterPickUp(outcome, seat)
  else passTurn(outcome, seat)
}

function drawChance(outcome: Outcome, seat: number): void {
  const { game } = outcome
  const [card] = draw(outcome, seat, { count: 1, chance: true })
  if (fits(game.rules, game.pile, must(card))) must(game.turn).drewChance = true
  else pickUp(outcome, seat, null)
}

function flipChance(outcome: Outcome, seat: number): void {
  const { game, events } = outcome
  const card = must(game.deck.shift())
  const lands = fits(game.rules, game.pile, card)
  events.push({ type: 'chanceFlipped', seat, card, fits: lands })
  if (lands) land(outcome, seat, [card])
  else pickUp(outcome, seat, card)
}
