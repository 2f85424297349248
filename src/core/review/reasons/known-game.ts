import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { Memory } from '@core/bots/knowledge/memory'
import { rulebookFor } from '@core/bots/simulator/rulebook'
import type { Game } from '@core/engine/game'
import type { GameEvent } from '@core/engine/shared/events'
import { type Card, without } from '@core/rules/cards'
import { fullDeck } from '@core/rules/options'

/** Stands for every card that the seat has not seen. Whoever reads the game must count these, and never look at them. */
const UNSEEN: Card = 'XB'

export const unseenCards = (count: number): Card[] => Array<Card>(count).fill(UNSEEN)

/** A game made of nothing but one seat's sight, on which the engine can try that seat's moves under any rules. */
export interface KnownGame {
  game: Game
  /** How many cards of each seat's hand are unseen. */
  unseen: number[]
  /** The cards whose place the seat does not know: every unseen card is one of these. */
  unplaced: Card[]
}

export function knownGameOf(sight: Sight): KnownGame {
  const { rules, dealer, step, phase, pile, places, direction, deck, turn, own, seats } = sight.view
  const memory = new Memory(rulebookFor(rules), sight)
  const seen = seats.map((_, seat) => (seat === own.seat ? own.hand : memory.model(seat).shown))
  const unseen = seats.map(({ hand }, seat) => hand - must(seen[seat]).length)
  const game: Game = {
    rules,
    dealer,
    step,
    phase,
    pile,
    places,
    direction,
    deck: unseenCards(deck),
    burned: [],
    seats: seats.map(({ faceUp, faceDown, arranged }, seat) => ({
      hand: [...must(seen[seat]), ...unseenCards(must(unseen[seat]))],
      faceUp,
      faceDown: unseenCards(faceDown),
      arranged,
      turnsBegun: turnsSeen(sight.history, seat),
      usedTableCard: sight.history.flat().some((event) => tableCardUser(event) === seat),
    })),
    turn:
      turn === null ? null : { seat: turn, since: step, rearranged: false, drewChance: memory.drewChance },
    opened: memory.opened,
    lastToLand: memory.lastToLand,
    quickDraw: own.offer.quickDraw.length > 0 ? { seat: own.seat, cards: own.offer.quickDraw } : null,
    movesWithoutProgress: 0,
  }
  const placed = [
    pile,
    memory.burned,
    sight.view.underDeck ?? [],
    ...seen,
    ...seats.map(({ faceUp }) => faceUp),
  ].flat()
  return { game, unseen, unplaced: without(fullDeck(rules), placed) }
}

/** A seat has had at least this many turns: one for each run of its moves in turn. */
function turnsSeen(history: Sight['history'], seat: number): number {
  const movers = history.flatMap(([event]) => {
    if (!event || !('seat' in event) || event.type === 'arranged') return []
    return event.type === 'played' && event.how !== 'inTurn' ? [] : event.seat
  })
  return movers.filter((mover, index) => mover === seat && movers[index - 1] !== seat).length
}

/** The seat that is seen to use one of its face-up or face-down cards. */
function tableCardUser(event: GameEvent): number | null {
  const isFromTable = event.type === 'played' && (event.from === 'faceUp' || event.faceUp)
  return event.type === 'flipped' || event.type === 'tookFaceUp' || isFromTable ? event.seat : null
}
