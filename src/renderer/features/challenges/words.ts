import { dateOf } from '@core/challenges/shared/calendar'
import { BENCHMARK_LEVEL } from '@core/challenges/shared/daily'
import type { DailyResult, Showing } from '@core/challenges/shared/results'
import { nouns, t } from '@renderer/locales/i18n'
import { sentences } from '@renderer/locales/prose'
import { dateFormat } from '@renderer/session/challenges'
import { levelName } from '@renderer/session/names'

export const dayInWords = dateFormat({ weekday: 'long', day: 'numeric', month: 'long' })
export const weekdayInBrief = dateFormat({ weekday: 'short' })
const dateInBrief = dateFormat({ dateStyle: 'medium' })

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
