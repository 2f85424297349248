import { must } from '@core/base/result'
import type { Game } from '@core/engine/game'
import type { Move } from '@core/engine/shared/moves'
import type { PlayerView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import * as actions from './action'
import { noteDealtStarter } from './arranging'
import type { Worth } from './ranks'
import { type Rulebook, rulebookFor } from './rulebook'
import { World } from './world'

export function choiceOf(book: Rulebook, move: Move): actions.Choice {
  switch (move.type) {
    case 'arrange':
      return move.cards.map((card) => book.worthOf(card)).sort((a, b) => a - b)
    case 'play':
    case 'throwIn':
      return actions.laying(book.worthOf(must(move.cards[0])), move.cards.length)
    case 'pickUp':
      return move.card ? actions.pickingUpWith(book.worthOf(move.card)) : actions.PICK_UP
    case 'flip':
      return actions.flipping(move.index)
    case 'draw':
      return actions.DRAW
    case 'pick':
      return actions.picking(move.player)
  }
}

/** A choice with real cards from the view. Passing is no move at all. */
export function moveOf(
  book: Rulebook,
  { seats, turn, own }: PlayerView,
  choice: actions.Choice,
): Move | null {
  const { faceUp } = must(seats[own.seat])
  const take = (cards: Card[], rank: Worth, count: number): Card[] =>
    cards.filter((card) => book.worthOf(card) === rank).slice(0, count)

  if (actions.isLayout(choice)) {
    const copies = (rank: Worth): number => choice.filter((other) => other === rank).length
    const cards = [...new Set(choice)].flatMap((rank) => take([...faceUp, ...own.hand], rank, copies(rank)))
    return { type: 'arrange', cards }
  }

  const rank = actions.rankIn(choice)
  const count = actions.countIn(choice)
  switch (actions.kindIn(choice)) {
    case actions.PASS:
      return null
    case actions.DRAW:
      return { type: 'draw' }
    case actions.PICK:
      return { type: 'pick', player: count }
    case actions.FLIP:
      return { type: 'flip', index: count }
    case actions.PICK_UP:
      return count > 0 ? { type: 'pickUp', card: take(faceUp, rank, 1)[0] } : { type: 'pickUp' }
    default: {
      const { play, withHand = [], quickDraw, cutIn, secondCutIn } = own.offer
      if (turn === own.seat) return { type: 'play', cards: take([...play, ...withHand], rank, count) }
      const sources = [quickDraw, cutIn?.cards ?? [], secondCutIn?.cards ?? []]
      const cards = sources.map((source) => take(source, rank, count)).find(({ length }) => length === count)
      return { type: 'throwIn', cards: must(cards) }
    }
  }
}

/** The simulator's copy of a game that has just been dealt, with every card where it really is. */
export function worldOf(game: Game): World {
  const book = rulebookFor(game.rules)
  const world = new World(book, game.seats.length, game.dealer)
  for (const [seat, { hand, faceUp, faceDown, arranged }] of game.seats.entries()) {
    const player = world.player(seat)
    for (const card of hand) player.hand.add(book.worthOf(card), 1)
    for (const card of faceUp) player.faceUp.add(book.worthOf(card), 1)
    for (const card of faceDown) player.addFaceDown(book.worthOf(card))
    player.arranged = arranged
  }
  for (const card of game.pile) world.pile.add(book.worthOf(card), 1)
  world.deck = game.deck.map((card) => book.worthOf(card)).reverse()
  world.deckSize = game.deck.length
  world.phase = game.phase
  world.turn = world.player(game.turn?.seat ?? 0)
  world.mustLeadLowest = game.rules.openingLead === 'lowest'
  noteDealtStarter(world)
  return world
}
