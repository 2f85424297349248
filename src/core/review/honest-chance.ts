/**
 * How intuition's chances go wrong, in log-odds. It makes too little of a lead or a lag, by `boldness`. It is also
 * optimistic, since it always picks what looks best and learned against rivals who did not search.
 */
const DUEL = { boldness: 1.1, optimism: 0.4 }
const CROWD = { boldness: 1.15, optimism: 0.05 }

/** The share of games that are won, of those in which intuition gives this chance. */
export function honestChance(chance: number, players: number): number {
  const { boldness, optimism } = players === 2 ? DUEL : CROWD
  const oddsByLuck = 1 / (players - 1)
  // Rounding can take a mean of certainties just past 0 or 1.
  const winning = oddsByLuck * (Math.max(0, chance) / oddsByLuck) ** boldness
  const losing = Math.exp(optimism) * Math.max(0, 1 - chance) ** boldness
  return winning / (winning + losing)
}
