import type { Sight } from '@core/bots/bot'
import type { Move } from '@core/engine/shared/moves'
import { LAYOUT_REASON_KINDS, type Reason, REASON_KINDS } from '../shared/reason'
import { compareMoves, type Finding } from './comparison'
import { OF_OWN_CARDS } from './of-own-cards'
import { OF_THE_LAYOUT } from './of-the-layout'
import { OF_THE_NEXT_PLAYER } from './of-the-next-player'
import { OF_THE_PILE } from './of-the-pile'

const FINDINGS: Record<Exclude<Reason['kind'], 'general'>, Finding> = {
  ...OF_OWN_CARDS,
  ...OF_THE_LAYOUT,
  ...OF_THE_NEXT_PLAYER,
  ...OF_THE_PILE,
}

/** What sets a costly move apart from the best one, from nothing but what its seat had seen. Both must be legal. */
export function reasonFor(sight: Sight, made: Move, best: Move): Reason {
  const comparison = compareMoves(sight, made, best)
  const isOfLayout = made.type === 'arrange' || best.type === 'arrange'
  for (const kind of isOfLayout ? LAYOUT_REASON_KINDS : REASON_KINDS) {
    const found = FINDINGS[kind](comparison)
    if (found) return found === true ? { kind } : { kind, ...found }
  }
  return { kind: 'general' }
}
