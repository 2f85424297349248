import { BOT_LEVELS } from '@core/bots/shared/levels'
import type { KeptGame } from '@core/library/shared/history'

export interface WinCount {
  games: number
  wins: number
  /** The wins that luck alone would bring: half of two-player games, a fifth of five-player ones. */
  byChance: number
}

/** A game counts for nothing if it was only watched, or if a move was taken back. */
export const isCounted = (game: KeptGame): boolean => game.seat !== null && !game.takeBacks

/** A count for each group of games, the most played first. */
export function winCounts(
  games: KeptGame[],
  groupOf: (game: KeptGame) => string,
): [group: string, WinCount][] {
  const groups = new Map<string, WinCount>()
  for (const game of games.filter(isCounted)) {
    const group = groupOf(game)
    const count = groups.get(group) ?? { games: 0, wins: 0, byChance: 0 }
    count.games++
    count.wins += Number(game.places[0] === game.seat)
    count.byChance += 1 / game.players.length
    groups.set(group, count)
  }
  return [...groups].sort(([, a], [, b]) => b.games - a.games)
}

/** The level of the strongest bot, or null if any opponent was a person. */
export function opposition({ levels, seat }: KeptGame): string | null {
  const others = levels.filter((_, other) => other !== seat)
  return others.includes(null)
    ? null
    : (BOT_LEVELS.findLast((level) => others.includes(level)) ?? others[0] ?? null)
}
