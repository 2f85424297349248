import { traitsOf } from '@core/rules/powers'
import type { RankCounts } from '../simulator/rank-counts'
import { has, leastOf, only, type RankSet, sizeOf, withoutLeast, type Worth } from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import type { Features } from './network'

const BEST_PLAIN = 11
const WILD = { seeThrough: 12, reset: 13, giving: 14, burning: 15 }

/**
 * Rules in a form that one network can learn for all of them. A rank goes by what it is good for: plain ranks count
 * down from the best, and wild ones are sorted by what they do.
 */
export class Slots {
  /** The features that are true all game. */
  readonly traits: readonly [number, number]
  readonly lowering: RankSet
  private readonly bits: Int32Array

  constructor(book: Rulebook) {
    const { options } = book
    this.bits = Int32Array.from(book.ranks, (_, rank) => only(slotOf(book, rank)))
    this.lowering = book.ranks.reduce(
      (ranks, rank, worth) => (traitsOf(options, rank).follow === 'lower' ? ranks | only(worth) : ranks),
      0,
    )
    this.traits = [
      flags(
        options.freePickUp,
        options.quickDraw,
        options.chanceDraw,
        options.chanceFlip,
        options.faceUpPenalty,
        options.fourOfAKind === 'burnFour',
        options.fourOfAKind === 'off',
        options.cutIn,
        options.burnPasses,
        options.handIntoFaceUp,
        options.ending === 'lastLeft',
        options.decks === 2,
        options.handSize > 3,
        options.handSize > 5,
        options.tableCards > 3,
        options.rearrangeTurns > 0,
      ),
      flags(
        book.playingAgain & book.wild,
        book.playingAgain & book.plain,
        book.skipping,
        book.reversing,
        book.targeting,
        book.giving,
        book.seeThrough,
        book.notLast,
        this.lowering,
        !book.burning,
        options.notOn,
        sizeOf(book.wild & book.inDeck) < 2,
        sizeOf(book.wild & book.inDeck) > 2,
        sizeOf(book.wild & book.inDeck) > 3,
      ),
    ]
  }

  ofRanks(ranks: RankSet): number {
    let slots = 0
    for (let rest = ranks; rest; rest = withoutLeast(rest)) slots |= this.bits[leastOf(rest)] ?? 0
    return slots
  }

  /** Fills `depth` groups from `start`: the slots that hold one of these cards, then those that hold two, and so on. */
  spread(cards: RankCounts, ranks: RankSet, features: Features, start: number, depth: number): void {
    let [one, two, three, four] = [0, 0, 0, 0]
    for (let rest = cards.ranks & ranks; rest; rest = withoutLeast(rest)) {
      const rank = leastOf(rest)
      const bit = this.bits[rank] ?? 0
      for (let left = cards.count(rank); left > 0; left--) {
        four |= three & bit
        three |= two & bit
        two |= one & bit
        one |= bit
      }
    }
    features[start] = one
    features[start + 1] = two
    if (depth > 2) features[start + 2] = three
    if (depth > 3) features[start + 3] = four
  }
}

function slotOf(book: Rulebook, rank: Worth): number {
  if (has(book.plain, rank)) return Math.max(0, BEST_PLAIN + 1 - sizeOf(book.plain) + rank)
  if (has(book.burning, rank)) return WILD.burning
  if (has(book.giving, rank)) return WILD.giving
  return has(book.seeThrough, rank) ? WILD.seeThrough : WILD.reset
}

function flags(...truths: unknown[]): number {
  return truths.reduce((bits: number, truth, index) => (truth ? bits | (1 << index) : bits), 0)
}

const SLOTS = new WeakMap<Rulebook, Slots>()

export function slotsFor(book: Rulebook): Slots {
  const slots = SLOTS.get(book) ?? new Slots(book)
  SLOTS.set(book, slots)
  return slots
}
