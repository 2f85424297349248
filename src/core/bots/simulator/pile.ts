import { RankCounts } from './rank-counts'
import { ANY_RANK, has, MOST_CARDS, type RankSet, type Worth } from './ranks'
import type { Rulebook } from './rulebook'

export const NO_RANK = -1

/** The pile, with everything that a player asks of it kept up to date as cards land. */
export class Pile {
  readonly cards = new RankCounts()
  top: Worth = NO_RANK
  /** How many cards of the top rank lie together. */
  run = 0
  /** The ranks that fit. */
  fitting: RankSet = ANY_RANK
  /** How many of its cards are precious. */
  precious = 0
  /** The rank of the card that counts, how long its run is, and what fits on it. */
  counting: Worth = NO_RANK
  private countingRun = 0
  private beneath: RankSet = ANY_RANK
  /** Each play's rank, plus 16 times its count, at the place of its first card. */
  private readonly plays = new Uint8Array(MOST_CARDS)
  private readonly book: Rulebook

  constructor(book: Rulebook) {
    this.book = book
  }

  get size(): number {
    return this.cards.size
  }

  get ranks(): RankSet {
    return this.cards.ranks
  }

  /** Every card, from the bottom. */
  list(): Worth[] {
    const cards: Worth[] = []
    while (cards.length < this.size) {
      const play = this.plays[cards.length] ?? 0
      for (let left = play >> 4; left > 0; left--) cards.push(play & 15)
    }
    return cards
  }

  runWith(rank: Worth, count: number): number {
    if (rank === this.top) return this.run + count
    return rank === this.counting && has(this.book.tunnelling, rank) ? this.countingRun + count : count
  }

  fittingAfter(rank: Worth): RankSet {
    const answers = this.book.answersTo(rank)
    return has(this.book.seeThrough, rank) ? this.beneath & answers : answers
  }

  add(rank: Worth, count: number): void {
    const { book, cards } = this
    this.plays[cards.size] = rank | (count << 4)
    cards.add(rank, count)
    this.run = this.runWith(rank, count)
    this.top = rank
    if (has(book.seeThrough, rank)) this.fitting = this.beneath & book.answersTo(rank)
    else {
      this.fitting = this.beneath = book.answersTo(rank)
      this.counting = rank
      this.countingRun = this.run
    }
    this.precious += ((book.precious >> rank) & 1) * count
  }

  clear(): void {
    this.cards.clear()
    this.run = this.precious = 0
    this.top = this.counting = NO_RANK
    this.fitting = this.beneath = ANY_RANK
  }

  /** Rare enough that laying the rest down again beats keeping a history for every move. */
  removeRun(): void {
    const kept = this.list()
    for (let left = this.run; left > 0;) if (kept.pop() === this.top) left--
    this.clear()
    for (const rank of kept) this.add(rank, 1)
  }

  copy(other: Pile): void {
    for (let index = 0; index < other.size;) index += (this.plays[index] = other.plays[index] ?? 0) >> 4
    this.cards.copy(other.cards)
    this.top = other.top
    this.run = other.run
    this.fitting = other.fitting
    this.counting = other.counting
    this.countingRun = other.countingRun
    this.beneath = other.beneath
    this.precious = other.precious
  }
}
