import { benchmarkOn } from '@core/challenges/benchmark'
import type { Benchmark } from '@core/challenges/shared/daily'
import type { Log } from '@main/storage/log-file'
import { threadThinker } from './system'

/** A date always plays out alike, so the last that was asked for is not played again, unless it failed. */
let latest: { asked: string; found: Promise<Benchmark | null> } | null = null

export function benchmarkFor(date: string, name: string, log: Log): Promise<Benchmark | null> {
  const asked = `${date} ${name}`
  if (latest?.asked === asked) return latest.found
  const thinker = threadThinker(log)
  const found = benchmarkOn(date, name, thinker)
    .catch(() => (latest = null))
    .finally(() => thinker.close())
  latest = { asked, found }
  return found
}
