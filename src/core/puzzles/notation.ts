import { must } from '@core/base/result'
import { type Action, FLIP, laying, PICK_UP, pickingUpWith } from '@core/bots/simulator/action'
import { rulebookFor } from '@core/bots/simulator/rulebook'
import { moveOf } from '@core/bots/simulator/translation'
import type { Game } from '@core/engine/game'
import type { Move } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import { type Rank, rankOf } from '@core/rules/cards'

/** A move with its suits aside: `99` plays two nines, and `pickUp 9` takes a face-up nine along with the pile. */
export function formatMove(move: Move): string {
  if (move.type === 'play') return move.cards.map(rankOf).join('')
  return move.type === 'pickUp' && move.card ? `pickUp ${rankOf(move.card)}` : move.type
}

/** The move that is written so, for whoever is in turn. */
export function parseMove(game: Game, text: string): Move {
  const book = rulebookFor(game.rules)
  const rank = book.ranks.indexOf(text.at(-1) as Rank)
  const made = (action: Action): Move => must(moveOf(book, playerView(game, must(game.turn).seat), action))
  if (text === 'flip') return made(FLIP)
  if (text === 'pickUp') return made(PICK_UP)
  return made(text.startsWith('pickUp') ? pickingUpWith(rank) : laying(rank, text.length))
}
