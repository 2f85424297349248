/** In log-odds. Intuition always picks what looks best, and learned against rivals who did not search. */
const OPTIMISM = 0.4
/** It also makes too little of a lead or a lag, so its log-odds are multiplied by this. */
const BOLDNESS = 1.1

/** The share of duels that are won, of those in which intuition gives this chance. */
export function honestInDuel(chance: number): number {
  // Rounding can take a mean of certainties just past 0 or 1.
  const winning = Math.max(0, chance) ** BOLDNESS
  const losing = Math.max(0, 1 - chance) ** BOLDNESS
  return winning / (winning + losing * Math.exp(OPTIMISM))
}
