import { must } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Showing } from './results'
import type { LineUp } from './rungs'

/**
 * From Sunday on. None has a quick draw or a cut-in, so nothing depends on how fast anyone is. Every release must
 * deal a date alike, so a change here can only apply from some date to come.
 */
const WEEK: readonly LineUp[] = [
  { rules: 'backpacker', against: ['badger', 'marten'] },
  { rules: 'classic', against: ['otter', 'puffin'] },
  { rules: 'four-down', against: ['wren'] },
  { rules: 'palace', against: ['hare', 'magpie', 'puffin'] },
  { rules: 'idiot', against: ['magpie', 'stoat'] },
  { rules: 'danish', against: ['wren', 'marten', 'puffin'] },
  { rules: 'vandtia', against: ['badger'] },
]

export const lineUpOn = (date: string): LineUp => must(WEEK[new Date(date).getUTCDay()])

export const seedOn = (date: string): number => Number(date.replaceAll('-', ''))

export const BENCHMARK_LEVEL: BotLevel = 'expert'

/** How that level did with a daily deal. `record` is as it is exported: with `levels`. */
export interface Benchmark extends Showing {
  record: object
}
