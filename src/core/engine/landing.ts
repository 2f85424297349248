import { must } from '@core/base/result'
import { type Card, commonRank, type Rank } from '@core/rules/cards'
import { burnCountOf } from '@core/rules/options'
import type { Traits } from '@core/rules/power-table'
import { traitsOf } from '@core/rules/powers'
import { refill } from './deal'
import { goOut } from './ending'
import { cardCount, type Outcome, seatOf } from './game'
import { runLength, runOf } from './pile'
import type { Picking } from './shared/view'
import { beginTurn, opponentsOf, passTurn } from './turns'

/**
 * Puts cards that have left a player on the pile, and settles all that follows: the burn or the gift, the refill,
 * going out, the other powers and the turn. Returns the cards that the refill brought.
 */
export function land(outcome: Outcome, seat: number, cards: Card[]): Card[] {
  const { game, events } = outcome
  const rank = must(commonRank(cards))
  const inTurn = game.turn?.seat === seat
  game.pile.push(...cards)
  game.opened = true
  game.lastToLand = seat

  const burned = burnIfDue(outcome, seat, rank)
  const traits = burned || !inTurn ? {} : traitsOf(game.rules, rank)
  if (traits.pile === 'give') {
    game.burned.push(...game.pile.splice(-cards.length))
    events.push({ type: 'spent', seat, cards })
  }
  const drawn = refill(outcome, seat)
  const picking = pickDue(outcome, seat, traits)
  if (traits.pile === 'give' && !picking) give(outcome, seat, must(opponentsOf(game, seat)[0]))
  if (cardCount(seatOf(game, seat)) === 0) goOut(outcome, seat)
  if (game.phase === 'over' || (!inTurn && !burned)) return drawn

  if (traits.reverses && !(game.rules.reverseEach && cards.length % 2 === 0)) {
    game.direction = game.direction === 1 ? -1 : 1
    events.push({ type: 'reversed' })
  }
  const playsAgain = burned ? !game.rules.burnPasses : traits.turn === 'again' || traits.pile === 'give'
  if (picking) must(game.turn).picking = picking
  else if (!playsAgain || game.places.includes(seat))
    passTurn(outcome, seat, traits.turn === 'skip' ? cards.length : 0)
  else {
    if (!inTurn) beginTurn(game, seat)
    events.push({ type: 'playsAgain', seat })
  }
  return drawn
}

/** Finishes the play that was waiting for an opponent. */
export function pick(outcome: Outcome, seat: number, player: number): void {
  const { game, events } = outcome
  const { picking, ...turn } = must(game.turn)
  if (picking === 'give') {
    game.turn = turn
    give(outcome, seat, player)
    events.push({ type: 'playsAgain', seat })
  } else {
    events.push({ type: 'targeted', seat, player })
    beginTurn(game, player)
  }
}

function pickDue({ game }: Outcome, seat: number, { pile, turn }: Traits): Picking | null {
  const wanted = pile === 'give' ? game.pile.length > 0 && pile : turn === 'target' && turn
  return wanted && cardCount(seatOf(game, seat)) > 0 && opponentsOf(game, seat).length > 1 ? wanted : null
}

function give({ game, events }: Outcome, seat: number, player: number): void {
  const pile = game.pile.splice(0)
  seatOf(game, player).hand.push(...pile)
  if (pile.length > 0) events.push({ type: 'gave', seat, player, pile })
}

function burnIfDue({ game, events }: Outcome, seat: number, rank: Rank): boolean {
  const { rules, pile } = game
  const byPower = traitsOf(rules, rank).pile === 'burn'
  if (!byPower && (rules.fourOfAKind === 'off' || runLength(rules, pile, rank) < burnCountOf(rules)))
    return false

  const cards = pile.splice(
    !byPower && rules.fourOfAKind === 'burnFour' ? -runOf(rules, pile, rank).length : 0,
  )
  game.burned.push(...cards)
  events.push({ type: 'burned', seat, cards, by: byPower ? 'power' : 'fourOfAKind' })
  return true
}
