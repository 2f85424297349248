import { must } from '@core/base/result'
import { has, RANK_COUNT, type RankSet, type Worth } from '../simulator/ranks'

/** How likely one card is to be each rank, for each copy that is unseen. They add up to 1. */
export type RankWeights = number[]

/** The cards in someone's hand that were never shown, where a clue makes a rank less likely without ruling it out. */
export class WeightedHand {
  /** Oldest first. */
  readonly cards: RankWeights[] = []

  draw(count: number): void {
    for (let left = count; left > 0; left--) this.cards.push(Array<number>(RANK_COUNT).fill(1 / RANK_COUNT))
  }

  /** Makes each card `factor` times as likely as it was to be one of these ranks, against being any other. */
  scaleRanks(ranks: RankSet, factor: number): void {
    if (!ranks) return
    for (const card of this.cards) {
      const weigh = (rank: Worth): number => must(card[rank]) * (has(ranks, rank) ? factor : 1)
      let total = 0
      for (let rank = 0; rank < RANK_COUNT; rank++) total += weigh(rank)
      for (let rank = 0; rank < RANK_COUNT && total > 0; rank++) card[rank] = weigh(rank) / total
    }
  }

  /** Takes out a card that has shown its rank. Nobody knows which, so each may have given its place to the next. */
  reveal(shown: Worth): void {
    const { cards } = this
    const total = cards.reduce((sum, card) => sum + must(card[shown]), 0)
    let replaced = 0
    for (let index = 0; index < cards.length - 1; index++) {
      const [card, newer] = [must(cards[index]), must(cards[index + 1])]
      replaced += total > 0 ? must(card[shown]) / total : 0
      for (let rank = 0; rank < RANK_COUNT; rank++)
        card[rank] = (1 - replaced) * must(card[rank]) + replaced * must(newer[rank])
    }
    cards.pop()
  }
}
