import { dateOf } from '@core/challenges/shared/calendar'
import { BENCHMARK_LEVEL } from '@core/challenges/shared/daily'
import type { DailyResult, Showing } from '@core/challenges/shared/results'
import { nouns, t } from '@renderer/locales/i18n'
import { perLocale } from '@renderer/locales/locale'
import { sentences } from '@renderer/locales/prose'
import { levelName } from '@renderer/session/names'

/** A bare date is read as midnight in UTC, and so has to be told in that zone. */
const inUtc = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
  const format = perLocale((tag) => new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' }))
  return (date) => format().format(new Date(date))
}

export const dayInWords = inUtc({ weekday: 'long', day: 'numeric', month: 'long' })
export const weekdayInBrief = inUtc({ weekday: 'short' })
const dateInBrief = inUtc({ dateStyle: 'medium' })

export function showingInWords(
  whose: 'yours' | 'mine' | 'theirs',
  { place, players, moves }: Showing,
): string {
  return t(`daily.${whose}`, { place: nouns.place(place), players, level: levelName(BENCHMARK_LEVEL) }, moves)
}

/** It names no card, so it spoils nothing for whoever reads it. */
export function lineToShare(
  result: DailyResult,
  benchmark: Showing | null | undefined,
  streak: number,
): string {
  return sentences([
    t('daily.shared', { date: dateInBrief(dateOf(result.dealtAt)) }),
    result.gaveUp ? t('daily.iGaveUp') : showingInWords('mine', result),
    benchmark ? showingInWords('theirs', benchmark) : null,
    streak > 1 && t('daily.streak', streak),
  ])
}
