import type { BotLevel } from '@core/bots/shared/levels'
import type { Showing } from './results'

export const BENCHMARK_LEVEL: BotLevel = 'expert'

/** How that level did with a daily deal. `record` is as it is exported: with `levels`. */
export interface Benchmark extends Showing {
  record: object
}
