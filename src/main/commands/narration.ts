import { must } from '@core/base/result'
import type { Match } from '@core/engine/match'
import type { EventOf, GameEvent } from '@core/engine/shared/events'
import { type Card, rankOf, suitOf } from '@core/rules/cards'
import { burnCountOf, type Options, STALEMATE_MOVES } from '@core/rules/options'
import { printable, rulesName } from './terminal'

const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' }
const WAYS_TO_PLAY = { inTurn: 'plays', quickDraw: 'quick-draws', cutIn: 'cuts in with' }
const COUNTS: Record<number, string> = { 3: 'Three', 4: 'Four', 5: 'Five' }

export function cardsInWords(cards: readonly Card[]): string {
  const inWords = (card: Card): string => {
    const suit = suitOf(card)
    return suit ? rankOf(card).replace('T', '10') + SUIT_SIGNS[suit] : 'joker'
  }
  return cards.map(inWords).join(' ')
}

/** A whole game in words, a line for each move, numbered by its index in the record. */
export function narrate({ record, game, history }: Match): string[] {
  const name = (seat: number): string => printable(must(record.players[seat]))
  const lines = history.map((events, step) => {
    const number = step === 0 ? '' : `${step - 1}.`
    return `${number.padStart(5)} ${events.map((event) => sentence(event, events, record.rules, name)).join(' ')}`
  })
  const standing = game.turn ? `it is ${name(game.turn.seat)}’s turn` : 'players are still arranging'
  return [
    `${rulesName(record.rules, record.players.length)}: ${record.players.map(printable).join(', ')}`,
    ...lines,
    ...(game.phase === 'over' ? [] : [`The game is unfinished: ${standing}.`]),
  ]
}

function startInWords({ card, under }: EventOf<'turnedUp'>): string {
  if (!card)
    return `The deck ${under.length > 0 ? 'has only wild cards' : 'is empty'}, so there is no start card.`
  const wilds =
    under.length > 0 ? `${cardsInWords(under)} ${under.length === 1 ? 'goes' : 'go'} under the deck. ` : ''
  return `${wilds}${cardsInWords([card])} begins the pile.`
}

function sentence(
  event: GameEvent,
  events: GameEvent[],
  rules: Options,
  name: (seat: number) => string,
): string {
  switch (event.type) {
    case 'dealt':
      return `${name(event.dealer)} deals.`
    case 'arranged':
      return `${name(event.seat)} ${event.again ? 'rearranges to' : 'lays out'} ${cardsInWords(event.cards)}.`
    case 'turnedUp':
      return startInWords(event)
    case 'started':
      return `${name(event.seat)} starts.`
    case 'played':
      return `${name(event.seat)} ${WAYS_TO_PLAY[event.how]} ${cardsInWords(event.cards)}${event.from === 'faceUp' ? ' from the table' : event.faceUp ? ` from the hand and the table` : ''}.`
    case 'stranded':
      return `${name(event.seat)} cannot go out on ${cardsInWords(event.cards)}.`
    case 'chanceFlipped':
      return `${name(event.seat)} turns ${cardsInWords([event.card])} from the deck, which ${event.fits ? 'fits' : 'does not fit'}.`
    case 'flipped':
      return `${name(event.seat)} flips ${cardsInWords([event.card])}, which ${event.fits ? 'fits' : event.notLast ? 'nobody may go out on' : 'does not fit'}.`
    case 'drew':
      return `${name(event.seat)} ${event.chance ? 'takes a chance on' : 'draws'} ${cardsInWords(event.cards ?? [])}.`
    case 'pickedUp': {
      const failedDraw = events.flatMap(
        (other) => (other.type === 'drew' && other.chance && other.cards) || [],
      )
      const along = event.card ? [event.card] : failedDraw
      return `${name(event.seat)} picks up the pile of ${event.pile.length}${along.length > 0 ? `, and ${cardsInWords(along)} with it` : ''}.`
    }
    case 'leads':
      return `${name(event.seat)} played last, and leads.`
    case 'tookFaceUp':
      return `${name(event.seat)} takes ${cardsInWords(event.cards)} from the table into the hand.`
    case 'burned':
      return `${event.by === 'power' ? 'That' : `${COUNTS[burnCountOf(rules)]} of a kind`} burns ${event.cards.length} ${event.cards.length === 1 ? 'card' : 'cards'}.`
    case 'spent':
      return `${event.cards.length === 1 ? 'It leaves' : 'They leave'} the game.`
    case 'gave':
      return `${name(event.seat)} gives the pile of ${event.pile.length} to ${name(event.player)}.`
    case 'targeted':
      return `${name(event.seat)} picks ${name(event.player)} to play next.`
    case 'playsAgain':
      return `${name(event.seat)} plays again.`
    case 'skipped':
      return `${name(event.seat)} is skipped.`
    case 'reversed':
      return 'Play changes direction.'
    case 'wentOut':
      return `${name(event.seat)} is out.`
    case 'ended': {
      const places = event.places.map((seat, place) => `${place + 1}. ${name(seat)}`).join(', ')
      const stalemate = event.deadlock
        ? 'Stalemate: nobody can go out.'
        : `Stalemate after ${STALEMATE_MOVES} moves without progress.`
      return `${event.stalemate ? stalemate : 'The game is over.'} Places: ${places}.`
    }
  }
}
