import { must } from '@core/base/result'
import { dayAsIn, dayOf } from './calendar'
import type { DailyResult } from './results'

type DailyTry = Pick<DailyResult, 'dealtAt' | 'gaveUp'>

export interface Streak {
  current: number
  best: number
}

/** No date was missed in between: by the later clock, or by the earlier one, since flying east can skip a date. */
function isInTime(earlier: string, later: string): boolean {
  return Math.min(dayOf(later), dayAsIn(later, earlier)) <= dayOf(earlier) + 1
}

/** A try that was given up is the last of its run. */
function runsOf(daily: DailyTry[]): DailyTry[][] {
  const runs: DailyTry[][] = []
  for (const tried of daily.toSorted((a, b) => dayOf(a.dealtAt) - dayOf(b.dealtAt))) {
    const run = runs.at(-1)
    if (run && goesOnAt(run, tried.dealtAt)) run.push(tried)
    else runs.push([tried])
  }
  return runs
}

function goesOnAt(run: DailyTry[], time: string): boolean {
  const { dealtAt, gaveUp } = must(run.at(-1))
  return !gaveUp && isInTime(dealtAt, time)
}

const isFinished = ({ gaveUp }: DailyTry): boolean => !gaveUp

/** Dates in a row whose deal was played to its end, won or not. A game belongs to the date that it was dealt on. */
export function streakAt(now: string, daily: DailyTry[]): Streak {
  const runs = runsOf(daily)
  const latest = daily.findLast(isFinished)
  // A clock that has been set back puts the run that was last played in the future, where it is safe.
  const isCurrent = (run: DailyTry[]): boolean =>
    goesOnAt(run, now) && (dayOf(must(run[0]).dealtAt) <= dayOf(now) || run.includes(must(latest)))
  const longest = (some: DailyTry[][]): number =>
    Math.max(0, ...some.map((run) => run.filter(isFinished).length))
  return { current: longest(runs.filter(isCurrent)), best: longest(runs) }
}

/** A game that waits past midnight holds the streak as it was at the deal, for as long as finishing it would keep it. */
export function streakWhileWaiting(now: string, daily: DailyTry[], dealtAt: string): Streak {
  const canBeKept = streakAt(now, [...daily, { dealtAt }]).current > 0
  return streakAt(canBeKept ? dealtAt : now, daily)
}
