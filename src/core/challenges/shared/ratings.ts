import type { BotLevel } from '@core/bots/shared/levels'

/**
 * At a gap of 200 the stronger wins 70% of duels, and at 125 it wins 63%, which is about what each level does against
 * the one below. These are fixed, since a player's rating is worked out from them afresh each time.
 */
const RATINGS: Record<BotLevel, number> = { easy: 800, normal: 1000, hard: 1200, expert: 1400, master: 1525 }

export const ratingOfLevel = (level: BotLevel): number => RATINGS[level]

/** A newcomer is taken to be as good as Normal. */
export const FIRST_RATING = RATINGS.normal
