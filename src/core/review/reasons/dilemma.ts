import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { type Rulebook, rulebookFor } from '@core/bots/simulator/rulebook'
import type { Move } from '@core/engine/shared/moves'
import type { PlayerView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import type { Particulars } from '../shared/reason'
import { type Aftermath, aftermathOf } from './aftermath'
import { imagine, type ImaginedGame } from './imagined'

/** Two moves from one position, and what each was known to lead to. */
export interface Dilemma {
  view: PlayerView
  book: Rulebook
  /** The hand and the face-up cards, before either move. */
  held: Card[]
  unplaced: ImaginedGame['unplaced']
  made: Aftermath
  best: Aftermath
}

/** Whether a reason is true of a dilemma, and if so what it speaks of. */
export type Finding = (dilemma: Dilemma) => Particulars | boolean | null | undefined

export function dilemmaOf(sight: Sight, made: Move, best: Move): Dilemma {
  const { view } = sight
  const { seat, hand } = view.own
  const imagined = imagine(sight)
  return {
    view,
    book: rulebookFor(view.rules),
    held: [...hand, ...must(view.seats[seat]).faceUp],
    unplaced: imagined.unplaced,
    made: aftermathOf(imagined, { ...made, seat }),
    best: aftermathOf(imagined, { ...best, seat }),
  }
}
