import { RankCounts } from './rank-counts'
import type { RankSet, Worth } from './ranks'

export const STILL_IN = -1
const BITS_A_CARD = 4

export class Player {
  readonly seat: number
  readonly hand = new RankCounts()
  readonly faceUp = new RankCounts()
  faceDownCount = 0
  arranged = true
  /** From 0 for the winner. */
  place = STILL_IN
  /** Ranks in the hand that the whole table saw go in. */
  shown: RankSet = 0
  /** About how many cards in the hand nobody else has seen. */
  secrets = 0
  /** Whether playouts move this player by Normal's policy rather than by the heuristic one. */
  playsLikeNormal = false
  /** The seed of this player's playout noise, or 0 for none. */
  noiseSeed = 0
  /** Whether the table has seen this player make a move that Normal would not. */
  hasDeviated = false
  /** The players in the seats above and below, out or not. */
  up: Player = this
  down: Player = this
  /** Packed into one number, the first card lowest, so that a copy costs nothing. */
  private faceDown = 0

  constructor(seat: number) {
    this.seat = seat
  }

  /** The cards that this player sees and plays from: none once down to blind flips. */
  get inPlay(): RankCounts {
    return this.hand.size > 0 ? this.hand : this.faceUp
  }

  get cardCount(): number {
    return this.hand.size + this.faceUp.size + this.faceDownCount
  }

  addFaceDown(rank: Worth): void {
    this.faceDown |= rank << (BITS_A_CARD * this.faceDownCount++)
  }

  faceDownAt(index: number): Worth {
    return (this.faceDown >> (BITS_A_CARD * index)) & ((1 << BITS_A_CARD) - 1)
  }

  takeFaceDown(index: number): Worth {
    const shift = BITS_A_CARD * index
    const from = this.faceDown >> shift
    this.faceDown = (this.faceDown & ((1 << shift) - 1)) | ((from >> BITS_A_CARD) << shift)
    this.faceDownCount--
    return from & ((1 << BITS_A_CARD) - 1)
  }

  copy(other: Player): void {
    this.hand.copy(other.hand)
    this.faceUp.copy(other.faceUp)
    this.faceDown = other.faceDown
    this.faceDownCount = other.faceDownCount
    this.arranged = other.arranged
    this.place = other.place
    this.shown = other.shown
    this.secrets = other.secrets
    this.playsLikeNormal = other.playsLikeNormal
    this.noiseSeed = other.noiseSeed
    this.hasDeviated = other.hasDeviated
  }
}
