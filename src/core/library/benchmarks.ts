import { benchmarkOn } from '@core/challenges/benchmark'
import type { Benchmark } from '@core/challenges/shared/daily'
import { type DailyResult, resultOn } from '@core/challenges/shared/results'
import type { WorkerThinker } from '@core/host/thinker'

/** A date always plays out alike, so the last that was asked for is not played again, unless it failed. */
let latest: { asked: string; found: Promise<Benchmark | null> } | null = null

/** Null until the player has had their own try, since its record shows every card of the deal. */
export async function benchmarkFor(
  date: string,
  name: string,
  tried: DailyResult[],
  newThinker: () => WorkerThinker,
): Promise<Benchmark | null> {
  if (!resultOn(tried, date)) return null
  const asked = `${date} ${name}`
  if (latest?.asked === asked) return latest.found
  const thinker = newThinker()
  const found = benchmarkOn(date, name, thinker)
    .catch(() => (latest = null))
    .finally(() => thinker.close())
  latest = { asked, found }
  return found
}
