import { must } from '@core/base/result'
import { type Card, without } from '@core/rules/cards'
import { isDealtFaceUp } from '@core/rules/layout'
import { dealtHandSize } from '@core/rules/options'
import { ANY_RANK, below, has, leastOf, only, type RankSet, type Worth } from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import { WeightedHand } from './weighted-hand'

/** The cards in someone's hand that were never shown, each as the ranks that it may still be. */
class HiddenHand {
  /** Oldest first. A card has been through all that a newer one has, so it is at least as narrowed down. */
  cards: RankSet[] = []

  draw(count: number): void {
    for (let left = count; left > 0; left--) this.cards.push(ANY_RANK)
  }

  ruleOut(ranks: RankSet): void {
    this.cards = this.cards.map((possible) => possible & ~ranks)
  }

  /**
   * Takes out a card that has shown its rank, and tells whether any could have been that. The oldest
   * that could goes, so that the cards left never claim more than is known.
   */
  reveal(rank: Worth): boolean {
    const index = this.cards.findIndex((possible) => has(possible, rank))
    this.cards.splice(Math.max(0, index), 1)
    return index >= 0
  }
}

/** How much less likely a careful player is to hold a rank, after each kind of move. docs/bots.md has the method. */
const LIKELIHOOD = {
  /** It fitted, and they played higher or picked up. */
  passedOver: 0.3,
  /** They laid down others of it. */
  split: 0.05,
  splitPrecious: 0.3,
  /** They arranged their cards, and put none of it face up. */
  wildKept: 0.65,
  burnKept: 0.3,
}

/** What the table can tell about one player's hand, and about how they play, from watching them. */
export class PlayerModel {
  /** Cards that were seen to go into the hand and have not left it. */
  shown: Card[] = []
  /** The other cards, narrowed down by the rules alone. */
  readonly certain = new HiddenHand()
  /** The same cards, supposing that the player plays like Normal: the least card that fits, every time. */
  readonly likely = new HiddenHand()
  /** And supposing only that the player mostly has a reason for what they do. */
  readonly weighted: WeightedHand | null
  private layout: Card[] | null
  private plays = 0
  private deviations = 0
  private readonly book: Rulebook

  /** Weighing takes longer than all the rest, so it is done only for a bot that will use it. */
  constructor(book: Rulebook, weighs: boolean) {
    this.book = book
    this.weighted = weighs ? new WeightedHand() : null
    // No event names the cards that were dealt face up.
    this.layout = isDealtFaceUp(book.options) ? null : []
    this.drew(dealtHandSize(book.options))
  }

  /** The chance that the player plays like Normal. It is even at first, and soon settles either way. */
  get normalChance(): number {
    return this.deviations > 0 ? 0.5 ** (this.deviations + 1) : 1 - 1 / (2 + this.plays)
  }

  /**
   * The same, allowing that a careful player can match Normal for a long while, and that Normal itself never
   * deviates.
   */
  get cautiousNormalChance(): number {
    return this.hasDeviated ? 0 : this.normalChance ** 2
  }

  get hasDeviated(): boolean {
    return this.deviations > 0
  }

  drew(count: number): void {
    this.certain.draw(count)
    this.likely.draw(count)
    this.weighted?.draw(count)
  }

  arranged(cards: Card[], again: boolean): void {
    const { book } = this
    if (this.layout) this.shown.push(...this.layout)
    else this.drew(book.options.tableCards)
    this.layout = cards
    this.partedWith(cards)

    const laid = book.ranksOf(cards)
    this.weighted?.scaleRanks(book.plain & laid, LIKELIHOOD.split)
    this.weighted?.scaleRanks(book.wild & ~book.burning & ~laid, LIKELIHOOD.wildKept)
    this.weighted?.scaleRanks(book.burning & ~laid, LIKELIHOOD.burnKept)
    if (again || cards.length > book.options.tableCards) this.noteDeviation()
    else this.wouldLack(~below(leastOf(laid) + 1))
  }

  played(cards: Card[], fitting: RankSet): void {
    const rank = this.book.worthOf(must(cards[0]))
    const isPlain = has(this.book.plain, rank)
    this.partedWith(cards)
    this.plays++
    this.weighted?.scaleRanks(fitting & below(rank), LIKELIHOOD.passedOver)
    this.weighted?.scaleRanks(
      only(rank),
      has(this.book.precious, rank) ? LIKELIHOOD.splitPrecious : LIKELIHOOD.split,
    )
    if (!isPlain && cards.length > 1) this.noteDeviation()
    else this.wouldLack((fitting & below(rank)) | (isPlain ? only(rank) : 0))
  }

  /** The player did without a play, though the rules would have let them do so with a card that fits. */
  declined(fitting: RankSet): void {
    this.weighted?.scaleRanks(fitting, LIKELIHOOD.passedOver)
    this.wouldLack(fitting)
  }

  partedWith(cards: Card[]): void {
    const revealed = without(cards, this.shown)
    this.shown = without(this.shown, cards)
    for (const card of revealed) {
      this.certain.reveal(this.book.worthOf(card))
      this.weighted?.reveal(this.book.worthOf(card))
      if (!this.likely.reveal(this.book.worthOf(card))) this.noteDeviation()
    }
  }

  lacks(ranks: RankSet): void {
    this.certain.ruleOut(ranks)
    this.likely.ruleOut(ranks)
    this.weighted?.scaleRanks(ranks, 0)
  }

  /** If Normal had made this move, it would hold none of these ranks. */
  private wouldLack(ranks: RankSet): void {
    if (this.book.ranksOf(this.shown) & ranks) this.noteDeviation()
    else this.likely.ruleOut(ranks)
  }

  noteDeviation(): void {
    this.deviations++
    this.likely.cards = [...this.certain.cards]
  }
}
