import { must } from '@core/base/result'
import { misfit } from '@core/engine/pile'
import { type Card, JOKER, type Rank, rankOf, RANKS } from '@core/rules/cards'
import { burnCountOf, type Options } from '@core/rules/options'
import type { Traits } from '@core/rules/power-table'
import { isNotLast, isSeeThrough, isWild, leadOrder, traitsOf, worthOf } from '@core/rules/powers'
import { ANY_RANK, leastOf, MOST_CARDS, only, type RankSet, sizeOf, type Worth } from './ranks'

/** The rules, worked out once into the sets and tables that a simulated move looks up. */
export class Rulebook {
  readonly options: Options
  /** Least worthy first, so a rank's index is its `Worth`. */
  readonly ranks: readonly Rank[]
  readonly plain: RankSet
  readonly wild: RankSet
  readonly seeThrough: RankSet
  readonly burning: RankSet
  readonly playingAgain: RankSet
  readonly reversing: RankSet
  readonly skipping: RankSet
  readonly giving: RankSet
  readonly targeting: RankSet
  /** The ranks that do anything to the turn. Any other just passes it on. */
  readonly turning: RankSet
  readonly eventful: RankSet
  /** The ranks whose run goes through see-through cards. */
  readonly tunnelling: RankSet
  readonly notLast: RankSet
  /** The options that most moves ask for. They are quicker to find here, where every rulebook has the same shape. */
  readonly handSize: number
  readonly quickDraw: boolean
  readonly cutIn: boolean
  readonly freePickUp: boolean
  readonly handIntoFaceUp: boolean
  readonly lastPlayerLeads: boolean
  readonly burnCount: number
  /** The same, or more than any run can be where runs do not burn. */
  readonly runThatBurns: number
  /** Wild ranks and the two best plain ones: cards that a player is glad to be given. */
  readonly precious: RankSet
  /** The lower half of the plain ranks: cards that are hard to get rid of. */
  readonly junk: RankSet
  /** The ranks that the deck holds, which leaves out the joker unless it is in play. */
  readonly inDeck: RankSet
  private readonly leadOrders: readonly number[]
  private readonly answers: Int32Array

  constructor(options: Options) {
    this.options = options
    this.ranks = RANKS.toSorted((a, b) => worthOf(options, a) - worthOf(options, b))
    const where = (test: (traits: Traits) => unknown): RankSet =>
      this.ranksWhere((rank) => Boolean(test(traitsOf(options, rank))))

    this.plain = this.ranksWhere((rank) => !isWild(options, rank))
    this.wild = this.ranksWhere((rank) => isWild(options, rank))
    this.seeThrough = this.ranksWhere((rank) => isSeeThrough(options, rank))
    this.burning = where(({ pile }) => pile === 'burn')
    this.playingAgain = where(({ turn }) => turn === 'again')
    this.reversing = where(({ reverses }) => reverses)
    this.skipping = where(({ turn }) => turn === 'skip')
    this.giving = where(({ pile }) => pile === 'give')
    this.targeting = where(({ turn }) => turn === 'target')
    this.turning = this.playingAgain | this.reversing | this.skipping | this.giving | this.targeting
    this.eventful = this.turning | this.burning
    this.tunnelling = options.runsThroughMirrors ? ANY_RANK & ~this.seeThrough : 0
    this.notLast = this.ranksWhere((rank) => isNotLast(options, rank))
    this.handSize = options.handSize
    this.quickDraw = options.quickDraw
    this.cutIn = options.cutIn
    this.freePickUp = options.freePickUp
    this.handIntoFaceUp = options.handIntoFaceUp ?? false
    this.lastPlayerLeads = options.leadAfterPickUp === 'lastPlayer'
    this.burnCount = burnCountOf(options)
    this.runThatBurns = options.fourOfAKind === 'off' ? MOST_CARDS : this.burnCount
    this.precious = this.wild | (this.plain & ~(this.plain >> 2))
    this.junk = this.plain >> (sizeOf(this.plain) >> 1)
    this.inDeck = this.ranksWhere((rank) => options.jokers || rank !== JOKER)
    this.leadOrders = this.ranks.map((rank) => leadOrder(options, rank))
    this.answers = Int32Array.from(this.ranks, (top) =>
      this.ranksWhere((rank) => !misfit(options, [top === JOKER ? 'XR' : `${top}C`], rank)),
    )
  }

  worthOf(card: Card): Worth {
    return this.ranks.indexOf(rankOf(card))
  }

  ranksOf(cards: readonly Card[]): RankSet {
    return cards.reduce((ranks, card) => ranks | only(this.worthOf(card)), 0)
  }

  /** The ranks that fit on `top`. On a see-through one, that is all but those that it bars. */
  answersTo(top: Worth): RankSet {
    return this.answers[top] ?? 0
  }

  /** The rank that comes first in the order for starting and leading. */
  leadOf(ranks: RankSet): Worth {
    if (ranks & this.plain) return leastOf(ranks)
    const present = this.ranks.filter((_, rank) => ranks & only(rank))
    return this.ranks.indexOf(must(RANKS.find((rank) => present.includes(rank))))
  }

  /** Where a hand comes in the order for starting. An empty one comes last. */
  leadOrderOf(ranks: RankSet): number {
    return ranks ? must(this.leadOrders[this.leadOf(ranks)]) : Infinity
  }

  private ranksWhere(test: (rank: Rank) => boolean): RankSet {
    return this.ranks.reduce((ranks, rank, worth) => (test(rank) ? ranks | only(worth) : ranks), 0)
  }
}

const RULEBOOKS = new WeakMap<Options, Rulebook>()

/** Working a rulebook out takes longer than most decisions do, so each game's is kept. */
export function rulebookFor(options: Options): Rulebook {
  const book = RULEBOOKS.get(options) ?? new Rulebook(options)
  RULEBOOKS.set(options, book)
  return book
}
