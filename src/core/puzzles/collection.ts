import type { Card } from '@core/rules/cards'
import stored from './collection.json' with { type: 'json' }
import type { Puzzle, PuzzleSeat } from './puzzle'

const cardsFrom = (text = ''): Card[] => text.split(' ').filter(Boolean) as Card[]

/** `hand / face-up / face-down`, as far as there are any. */
function seatFrom(text: string): PuzzleSeat {
  const [hand, faceUp, faceDown] = text.split('/')
  return { hand: cardsFrom(hand), faceUp: cardsFrom(faceUp), faceDown: cardsFrom(faceDown) }
}

/** By grade, and easiest first in each. `node tools/run.js puzzles` writes them, and a test holds each to the engine. */
export const PUZZLES = stored.map(({ pile, player, rival, line, ...rest }) => ({
  ...rest,
  pile: cardsFrom(pile),
  player: seatFrom(player),
  rival: seatFrom(rival),
  line: line.split(', '),
})) as readonly Puzzle[]
