import { must } from '@core/base/result'
import { traitsOf } from '@core/rules/powers'
import type { RankCounts } from '../simulator/rank-counts'
import {
  has,
  leastOf,
  only,
  RANK_COUNT,
  type RankSet,
  ranksIn,
  sizeOf,
  withoutLeast,
  type Worth,
} from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import type { Features } from './network'

const HALF = RANK_COUNT / 2
const SETS = 1 << HALF
const BEST_PLAIN = 11
const WILD = { seeThrough: 12, reset: 13, giving: 14, burning: 15 }

/**
 * Rules in a form that one network can learn for all of them. A rank goes by what it is good for: plain ranks count
 * down from the best, and wild ones are sorted by what they do.
 */
export class Slots {
  /** The features that are true all game. */
  readonly traits: readonly [number, number, number]
  readonly lowering: RankSet
  /** The slots of every set of the seven least worthy ranks, and then of every set of the other seven. */
  private readonly bySet: Uint16Array
  /** The ranks whose slot is also that of a less worthy one. */
  private readonly sharing: RankSet

  constructor(book: Rulebook) {
    const { options } = book
    const slots = book.ranks.map((_, rank) => slotOf(book, rank))
    this.bySet = Uint16Array.from({ length: 2 * SETS }, (_, index) =>
      ranksIn(index < SETS ? index : (index - SETS) << HALF).reduce(
        (bits, rank) => bits | only(must(slots[rank])),
        0,
      ),
    )
    this.sharing = flags(...slots.map((slot, rank) => slots.indexOf(slot) < rank))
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
      flags(
        book.burnCount < 4,
        book.burnCount > 4,
        options.faceUpToHand,
        book.lastPlayerLeads,
        options.startCard,
        options.openingLead === 'lowest',
        options.runsThroughMirrors,
        options.reverseEach,
        options.handSize > 4,
        options.tableCards < 3,
      ),
    ]
  }

  ofRanks(ranks: RankSet): number {
    return (this.bySet[ranks & (SETS - 1)] ?? 0) | (this.bySet[SETS + (ranks >> HALF)] ?? 0)
  }

  /** Fills `depth` groups from `start`: the slots that hold one of these cards, then those that hold two, and so on. */
  spread(cards: RankCounts, ranks: RankSet, features: Features, start: number, depth: number): void {
    const alone = ranks & ~this.sharing
    for (let copies = 1; copies <= depth; copies++)
      features[start + copies - 1] = this.ofRanks(cards.ranksWith(copies) & alone)

    for (let rest = cards.ranks & ranks & this.sharing; rest; rest = withoutLeast(rest)) {
      const slot = this.ofRanks(rest & -rest)
      for (let group = start, left = cards.count(leastOf(rest)); left > 0 && group < start + depth; group++) {
        if (!((features[group] ?? 0) & slot)) left--
        features[group] = (features[group] ?? 0) | slot
      }
    }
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
