/** Past five at a table, each player has few turns and the game is nearly all luck. */
const BEST_SIZE = 5

/** The fewest tables that seat everyone, with sizes that differ by one at most. The larger come first. */
export function tableSizes(players: number, seatLimit: number): number[] {
  const tables = Math.ceil(players / Math.min(BEST_SIZE, seatLimit))
  return Array.from({ length: tables }, (_, table) => Math.ceil((players - table) / tables))
}
