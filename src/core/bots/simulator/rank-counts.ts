import { leastOf, type RankSet, withoutLeast, type Worth } from './ranks'

/** A 1 in the count of each of seven ranks. */
const ONE_OF_EACH = 0x1111111

/**
 * Cards in no order, kept as how many there are of each rank. A count takes four bits, and seven counts fit in a number
 * that JavaScript does not box, so that copying a hand or picking up a pile takes no loop.
 */
export class RankCounts {
  size = 0
  ranks: RankSet = 0
  /** The counts of the even ranks and of the odd ones, the least worthy lowest. */
  even = 0
  odd = 0

  count(rank: Worth): number {
    const { even } = this
    return ((even ^ ((even ^ this.odd) & ((rank << 31) >> 31))) >> ((rank & 14) << 1)) & 15
  }

  add(rank: Worth, count: number): void {
    const added = count << ((rank & 14) << 1)
    const toOdd = added & ((rank << 31) >> 31)
    this.odd += toOdd
    this.even += added - toOdd
    this.ranks |= 1 << rank
    this.size += count
  }

  remove(rank: Worth, count: number): void {
    const shift = (rank & 14) << 1
    const isOdd = (rank << 31) >> 31
    const even = (this.even -= (count & ~isOdd) << shift)
    const odd = (this.odd -= (count & isOdd) << shift)
    const left = ((even ^ ((even ^ odd) & isOdd)) >> shift) & 15
    this.ranks ^= ((left - 1) >>> 31) << rank
    this.size -= count
  }

  addAll(other: RankCounts): void {
    this.even += other.even
    this.odd += other.odd
    this.ranks |= other.ranks
    this.size += other.size
  }

  /** The ranks of which there are at least this many, from 1 to 8. */
  ranksWith(copies: number): RankSet {
    const topUp = (8 - copies) * ONE_OF_EACH
    let bits = (((this.even + topUp) >> 3) & ONE_OF_EACH) | ((((this.odd + topUp) >> 3) & ONE_OF_EACH) << 1)
    bits = (bits | (bits >> 2)) & 0x0f0f0f0f
    bits = (bits | (bits >> 4)) & 0x00ff00ff
    return (bits | (bits >> 8)) & 0xffff
  }

  /** How many cards are of these ranks. */
  countOf(ranks: RankSet): number {
    let count = 0
    for (let rest = this.ranks & ranks; rest; rest = withoutLeast(rest)) count += this.count(leastOf(rest))
    return count
  }

  clear(): void {
    this.size = this.ranks = this.even = this.odd = 0
  }

  copy(other: RankCounts): void {
    this.even = other.even
    this.odd = other.odd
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
