import type { Action } from '../simulator/action'
import type { Player } from '../simulator/player'
import type { RankCounts } from '../simulator/rank-counts'
import { RANK_COUNT } from '../simulator/ranks'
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
    this.mixCounts(duel.unseen)
  }

  private mixPlayer({ hand, faceUp, faceDownCount }: Player): void {
    this.mixCounts(hand)
    this.mixCounts(faceUp)
    this.mix(faceDownCount)
  }

  private mixCounts({ even, odd }: RankCounts): void {
    this.mix(even)
    this.mix(odd)
  }

  /** The order beneath the top matters only where a burn can lay it bare. */
  private mixPile({ world: { book, pile } }: Duel): void {
    const { size, top, run, counting } = pile
    this.mix(
      size | ((top + 1) << 7) | ((counting + 1) << 11) | (run << 15) | (pile.runWith(counting, 0) << 20),
    )
    if (book.options.fourOfAKind === 'burnFour') for (const rank of pile.list()) this.mix(rank)
    else this.mixCounts(pile.cards)
  }

  private mix(value: number): void {
    const key = Math.imul(this.key ^ value, 0x9e3779b1)
    const check = Math.imul((this.check + value) | 0, 0x85ebca6b)
    this.key = key ^ (key >>> 15)
    this.check = check ^ (check >>> 13)
  }
}
