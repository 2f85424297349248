/** A rank by its worth under the rules in play, from 0 for the least worthy. Suits never matter. */
export type Worth = number

/** A set of ranks, one bit for each worth, so that the least worthy is the lowest bit. */
export type RankSet = number

export const RANK_COUNT = 14
/** Two decks with their jokers. */
export const MOST_CARDS = 108
export const ANY_RANK: RankSet = (1 << RANK_COUNT) - 1

const { clz32 } = Math

export function only(rank: Worth): RankSet {
  return 1 << rank
}

export function below(rank: Worth): RankSet {
  return (1 << rank) - 1
}

export function has(ranks: RankSet, rank: Worth): boolean {
  return (ranks & (1 << rank)) !== 0
}

/** These two give 1 for yes and 0 for no, without a branch. */
export function oneIn(ranks: RankSet, rank: Worth): number {
  return (ranks >> rank) & 1
}

export function oneIfNone(ranksOrCount: number): number {
  return (ranksOrCount - 1) >>> 31
}

export function leastOf(ranks: RankSet): Worth {
  return 31 - clz32(ranks & -ranks)
}

export function bestOf(ranks: RankSet): Worth {
  return 31 - clz32(ranks)
}

export function withoutLeast(ranks: RankSet): RankSet {
  return ranks & (ranks - 1)
}

/** Least worthy first. It allocates, so playouts walk a set with `withoutLeast` instead. */
export function ranksIn(ranks: RankSet): Worth[] {
  return ranks ? [leastOf(ranks), ...ranksIn(withoutLeast(ranks))] : []
}

const SIZES = new Uint8Array(ANY_RANK + 1)
for (let ranks = 1; ranks <= ANY_RANK; ranks++) SIZES[ranks] = sizeOf(withoutLeast(ranks)) + 1

export function sizeOf(ranks: RankSet): number {
  return SIZES[ranks] ?? 0
}
