/** A test of strength may pass for a bot that is no stronger once in twenty times, and no more often. */
const SIGNIFICANCE = 0.05

/**
 * The fewest wins that luck alone reaches at most one time in twenty, by the exact one-sided binomial test.
 * `share` is an equal bot's chance in each game. With too few games to tell, it is more wins than there are games.
 */
export function winsBeyondLuck(games, share = 1 / 2) {
  // As logarithms, because the chance of winning thousands of games in a row is too small for a number to hold.
  let logChance = games * Math.log(share)
  let chanceOfAtLeast = 0
  for (let wins = games; ; wins--) {
    chanceOfAtLeast += Math.exp(logChance)
    if (chanceOfAtLeast > SIGNIFICANCE) return wins + 1
    logChance += Math.log((wins / (games - wins + 1)) * ((1 - share) / share))
  }
}
