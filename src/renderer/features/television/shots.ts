// What a television shows of a round: every table at a glance, or one table from close up.
import type { TableSummary } from '@core/party/shared/view'
import type { Options } from '@core/rules/options'
import { LAST_REVEAL_MS } from '@core/table/shared/animation-timing'

/** No shot is shorter than this, so that the picture never flickers. */
export const SHORTEST_SHOT_MS = 4000
/** A table that has cooled is kept this long, since the card that cooled it is still being looked at. */
export const AFTERMATH_MS = LAST_REVEAL_MS + 1500
export const RESULT_MS = LAST_REVEAL_MS + 5000

export interface Shot {
  /** From 1. Null shows every table. */
  table: number | null
  /** There is no cut before this time. */
  until: number
  /** Its table's game is over, and its result has been given its time. */
  hasEnded: boolean
}

export const OPENING_SHOT: Shot = { table: null, until: 0, hasEnded: false }

export interface RoundState {
  tables: TableSummary[]
  ending: Options['ending']
  /** The table that this television has been fixed on. */
  fixed: number | null
}

/**
 * How near a table is to its climax, from 0. It counts from two cards, so that the cut comes a turn before the last one.
 * Going out counts for more where it ends the game.
 */
function heatOf({ phase, paused, cards, places }: TableSummary, ending: Options['ending']): number {
  if (phase !== 'play' || paused) return 0
  const stillIn = cards.filter((count, seat) => count > 0 && !places.includes(seat))
  const fewest = Math.min(...stillIn)
  const wouldEnd = ending === 'firstOut' || stillIn.length <= 2
  if (fewest > 2) return 0
  return (wouldEnd ? 2 : 0) + (fewest === 1 ? 1 : 0)
}

/** The shot to show at `now`, given the one that is being shown. */
export function nextShot(shot: Shot, { tables, ending, fixed }: RoundState, now: number): Shot {
  const isOver = (table: number | null): boolean => table !== null && tables[table - 1]?.phase === 'over'
  const cutTo = (table: number | null): Shot =>
    table === shot.table ? shot : { table, until: now + SHORTEST_SHOT_MS, hasEnded: isOver(table) }
  if (isOver(shot.table) && !shot.hasEnded) return { ...shot, until: now + RESULT_MS, hasEnded: true }

  const inPlay = tables
    .map((summary, index) => ({ table: index + 1, heat: heatOf(summary, ending) }))
    .filter(({ table }) => !isOver(table))
  if (fixed !== null && fixed <= tables.length && inPlay.length > 0) return cutTo(fixed)

  const most = Math.max(1, ...inPlay.map(({ heat }) => heat))
  const best = inPlay.length === 1 ? inPlay : inPlay.filter(({ heat }) => heat === most)
  if (best.some(({ table }) => table === shot.table))
    return { ...shot, until: Math.max(shot.until, now + AFTERMATH_MS) }
  return now < shot.until ? shot : cutTo(best[0]?.table ?? null)
}
