import { leastOf, only, RANK_COUNT, type RankSet, withoutLeast, type Worth } from './ranks'

/** Cards in no order, kept as how many there are of each rank. */
export class RankCounts {
  size = 0
  ranks: RankSet = 0
  private readonly counts = new Uint8Array(RANK_COUNT)

  count(rank: Worth): number {
    return this.counts[rank] ?? 0
  }

  add(rank: Worth, count: number): void {
    this.counts[rank] = this.count(rank) + count
    this.ranks |= only(rank)
    this.size += count
  }

  remove(rank: Worth, count: number): void {
    const left = this.count(rank) - count
    this.counts[rank] = left
    if (left === 0) this.ranks &= ~only(rank)
    this.size -= count
  }

  clear(): void {
    for (let rest = this.ranks; rest; rest = withoutLeast(rest)) this.counts[leastOf(rest)] = 0
    this.size = this.ranks = 0
  }

  copy(other: RankCounts): void {
    for (let rest = this.ranks | other.ranks; rest; rest = withoutLeast(rest)) {
      const rank = leastOf(rest)
      this.counts[rank] = other.count(rank)
    }
    this.ranks = other.ranks
    this.size = other.size
  }

  /** Every card, least worthy first. */
  list(): Worth[] {
    const cards: Worth[] = []
    for (let rest = this.ranks; rest; rest = withoutLeast(rest)) {
      for (let left = this.count(leastOf(rest)); left > 0; left--) cards.push(leastOf(rest))
    }
    return cards
  }
}
