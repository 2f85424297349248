import { rate, rating } from 'openskill'
import { must } from '@core/base/result'
import type { BotLevel } from '@core/bots/shared/levels'
import { FIRST_RATING, ratingOfLevel } from './shared/ratings'
import type { LadderResult } from './shared/results'

/** Points of rating to one unit of openskill's, whose defaults are made for a scale that starts at 25. */
const POINTS = FIRST_RATING / 25
const BOT_DOUBT = 1
/** Luck decides too much of a game for any run of wins to show a greater lead than this. */
const GREATEST_LEAD = 400

const botRating = (level: BotLevel): ReturnType<typeof rating> =>
  rating({ mu: ratingOfLevel(level) / POINTS, sigma: BOT_DOUBT })

/** The most that beating these bots can prove. Only beating Master takes a rating past Master's. */
function ceilingFor(beaten: BotLevel[]): number {
  const lead = Math.max(...beaten.map(ratingOfLevel)) + GREATEST_LEAD
  return beaten.includes('master') ? lead : Math.min(lead, ratingOfLevel('master'))
}

/** The player's rating before any game, and then after each. */
export function ratingsOver(ladder: Pick<LadderResult, 'order'>[]): number[] {
  let own = rating({ mu: FIRST_RATING / POINTS })
  const after = ladder.map(({ order }) => {
    const rated = rate(order.map((level) => [level ? botRating(level) : own]))
    const place = order.indexOf(null)
    const { mu, sigma } = must(rated[place]?.[0])
    const ceiling = ceilingFor(order.slice(place).filter((level) => level !== null)) / POINTS
    const most = Math.max(own.mu, ceiling)
    // A game that could prove nothing leaves the doubt as it was.
    own = mu > most ? { ...own, mu: most } : { mu, sigma }
    return Math.round(own.mu * POINTS)
  })
  return [FIRST_RATING, ...after]
}
