import type { Action } from '../simulator/action'
import type { Player } from '../simulator/player'
import type { RankCounts } from '../simulator/rank-counts'
import { leastOf, RANK_COUNT, withoutLeast } from '../simulator/ranks'
import type { Duel } from './duel'

export const NEVER = 1 << 20
export const NONE = -1

/** What has been found out about one position. */
export class Transposition {
  /** The seat's quickest forced win takes between these many moves. */
  fewest: number
  most = NEVER
  /** How far ahead the rival has looked for an escape in vain. */
  tried = NONE
  /** Its place among the positions that are taken to be escapes for now. */
  assumed = NONE
  /** The action that last settled it, which is tried first. */
  favourite: Action = NONE
  readonly check: number
  readonly next: Transposition | undefined

  constructor(fewest: number, check: number, next: Transposition | undefined) {
    this.fewest = fewest
    this.check = check
    this.next = next
  }
}

const STAGES = { turn: 0, throwIn: 1, reveal: 2 }

/** Positions by a hash of 62 bits, in two halves that are small enough for JavaScript not to box them. */
export class Transpositions {
  private readonly byKey = new Map<number, Transposition>()
  private readonly pileCounts = new Uint8Array(RANK_COUNT)
  private key = 0
  private check = 0

  of(duel: Duel): Transposition {
    this.hash(duel)
    const key = this.key >> 1
    const check = this.check >> 1
    const first = this.byKey.get(key)
    for (let found = first; found; found = found.next) if (found.check === check) return found
    const added = new Transposition(duel.movesNeeded, check, first)
    this.byKey.set(key, added)
    return added
  }

  private hash(duel: Duel): void {
    const { world } = duel
    this.key = this.check = 1
    const turn = (world.turn === duel.own ? 4 : 0) | (world.drewChance ? 8 : 0) | STAGES[duel.stage]
    this.mix(turn | (world.quickDraws << 4) | (world.movesWithoutProgress << 8))
    this.mix(duel.secretRanks | (duel.secrets << RANK_COUNT))
    this.mixPlayer(duel.own)
    this.mixPlayer(duel.rival)
    this.mixPile(duel)
    // The unseen cards are all the rest, but only until some are burned.
    this.mixCounts(duel.unseen, 0)
  }

  private mixPlayer({ hand, faceUp, faceDownCount }: Player): void {
    this.mixCounts(hand, 0)
    this.mixCounts(faceUp, faceDownCount)
  }

  private mixCounts(counts: RankCounts, extra: number): void {
    this.mix(counts.ranks | (extra << RANK_COUNT))
    for (let rest = counts.ranks; rest; rest = withoutLeast(rest)) this.mix(counts.count(leastOf(rest)))
  }

  /** The order beneath the top matters only where a burn can lay it bare. */
  private mixPile({ world: { book, pile } }: Duel): void {
    const { size, top, run, counting, ranks } = pile
    this.mix(
      size | ((top + 1) << 7) | ((counting + 1) << 11) | (run << 15) | (pile.runWith(counting, 0) << 20),
    )
    if (book.options.fourOfAKind === 'burnFour') {
      for (let index = 0; index < size; index++) this.mix(pile.at(index))
      return
    }
    const counts = this.pileCounts
    for (let index = 0; index < size; index++) counts[pile.at(index)] = (counts[pile.at(index)] ?? 0) + 1
    for (let rest = ranks; rest; rest = withoutLeast(rest)) {
      const rank = leastOf(rest)
      this.mix(rank | ((counts[rank] ?? 0) << 4))
      counts[rank] = 0
    }
  }

  private mix(value: number): void {
    const key = Math.imul(this.key ^ value, 0x9e3779b1)
    const check = Math.imul((this.check + value) | 0, 0x85ebca6b)
    this.key = key ^ (key >>> 15)
    this.check = check ^ (check >>> 13)
  }
}
