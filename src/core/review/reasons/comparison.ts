import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { type Rulebook, rulebookFor } from '@core/bots/simulator/rulebook'
import type { Move } from '@core/engine/shared/moves'
import type { PlayerView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import type { Particulars } from '../shared/reason'
import { type MoveEffects, effectsOf } from './aftermath'
import { knownGameOf, type KnownGame } from './known-game'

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

/** Whether a reason is true of a dilemma, and if so what it speaks of. */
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
