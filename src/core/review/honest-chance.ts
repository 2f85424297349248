/** In log-odds. Intuition always picks what looks best, and learned against rivals who did not search. */
const LOG_ODDS_BIAS = 0.4
/** It also makes too little of a lead or a lag, so its log-odds are multiplied by this. */
const LOG_ODDS_SCALE = 1.1

/** The share of duels that are won, of those in which intuition gives this chance. */
export function calibratedDuelChance(chance: number): number {
  // Rounding can take a mean of certainties just past 0 or 1.
  const winning = Math.max(0, chance) ** LOG_ODDS_SCALE
  const losing = Math.max(0, 1 - chance) ** LOG_ODDS_SCALE
  return winning / (winning + losing * Math.exp(LOG_ODDS_BIAS))
}
