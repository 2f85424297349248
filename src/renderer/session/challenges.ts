// Where the player stands in the daily deal and on the ladder, for their own pages and for the home screen.
import { computedAsync, useIntervalFn } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import { must } from '@core/base/result'
import { dateOf, dateOfDay, dayOf, localTime } from '@core/challenges/shared/calendar'
import { type DailyResult, resultOn, rungsClimbed } from '@core/challenges/shared/results'
import { type Rung, rungOf, RUNGS } from '@core/challenges/shared/rungs'
import { type Streak, streakAt, streakWhileWaiting } from '@core/challenges/shared/streak'
import { perLocale } from '@renderer/locales/locale'
import { useOwnTables } from './own-tables'
import { playerStore } from './platform'
import { useProgress } from './progress'

const LOOK_AT_CLOCK_MS = 1000
const WEEK = 7

/** A bare date is read as midnight in UTC, and so has to be told in that zone. */
export function dateFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = perLocale((tag) => new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' }))
  return (date) => format().format(new Date(date))
}

/** The local time and the streak, which both keep up with midnight and with a change of zone. */
export function useToday(): { now: Ref<string>; streak: ComputedRef<Streak> } {
  const progress = useProgress()
  const now = shallowRef(localTime(new Date()))
  useIntervalFn(() => (now.value = localTime(new Date())), LOOK_AT_CLOCK_MS)
  return { now, streak: computed(() => streakAt(now.value, progress.kept.daily)) }
}

/** The seven days that end with `today`, and how each went. */
export function weekUpTo(today: string, daily: DailyResult[]): { date: string; result?: DailyResult }[] {
  return Array.from({ length: WEEK }, (_, index) => {
    const date = dateOfDay(dayOf(today) - WEEK + 1 + index)
    return { date, result: resultOn(daily, date) }
  })
}

export interface DailyDeal {
  now: Ref<string>
  date: ComputedRef<string>
  streak: ComputedRef<Streak>
  result: ComputedRef<DailyResult | undefined>
}

/** Today's deal, or an earlier one that is still to be finished. */
export function useDailyDeal(): DailyDeal {
  const progress = useProgress()
  const ownTables = useOwnTables()
  const { now, streak } = useToday()
  const waitingSince = computed(() => {
    const waiting = ownTables.saved?.daily.challenge
    return waiting && 'dealtAt' in waiting ? waiting.dealtAt : null
  })
  const date = computed(() => dateOf(waitingSince.value ?? now.value))
  return {
    now,
    date,
    streak: computed(() =>
      waitingSince.value
        ? streakWhileWaiting(now.value, progress.kept.daily, waitingSince.value)
        : streak.value,
    ),
    result: computed(() => resultOn(progress.kept.daily, date.value)),
  }
}

/** How many rungs have been climbed, and the one to play next: that of a game that is waiting, or else the highest in reach. */
export function useLadder(): { climbed: ComputedRef<number>; next: ComputedRef<Rung> } {
  const progress = useProgress()
  const ownTables = useOwnTables()
  const climbed = computed(() => rungsClimbed(progress.kept.ladder))
  const next = computed(() => {
    const waiting = ownTables.saved?.ladder.challenge
    const begun = waiting && 'rung' in waiting ? rungOf(waiting.rung) : undefined
    return begun ?? RUNGS[climbed.value] ?? must(RUNGS.at(-1))
  })
  return { climbed, next }
}

/** The player's rating before any game of the ladder, and then after each. Empty until the store has answered. */
export function useRatings(): Ref<number[]> {
  const progress = useProgress()
  return computedAsync(async () => {
    const games = progress.kept.ladder.length
    return (await playerStore.ratings()).slice(0, games + 1)
  }, [])
}
