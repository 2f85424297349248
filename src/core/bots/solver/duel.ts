import { must } from '@core/base/result'
import { FOUR_OF_A_KIND } from '@core/engine/pile'
import { STALEMATE_MOVES } from '@core/rules/options'
import {
  type Action,
  countIn,
  FLIP,
  flipping,
  isLaying,
  laying,
  PASS,
  PICK_UP,
  rankIn,
} from '../simulator/action'
import { type Contender, STILL_IN } from '../simulator/contender'
import { mayPickUpByChoice } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { NO_RANK } from '../simulator/pile'
import { ANY_RANK, has, leastOf, type RankSet, sizeOf, withoutLeast, type Worth } from '../simulator/ranks'
import { Tally } from '../simulator/tally'
import type { World } from '../simulator/world'
import { ActionList } from './action-list'

/** What a seat knows. The cards that it cannot see are pooled, so where the world has them makes no difference. */
export interface DuelTerms {
  /** The cards of the rival's hand that the seat knows of. All of them, unless given. */
  seen?: readonly Worth[]
  /** Cards that are out of the game without the seat knowing it, so that an unseen card could be one of them too. */
  strays?: readonly Worth[]
  /** Whether the rival will wait for the seat's later cut-ins. Otherwise only one that is open now is counted on. */
  rivalWaits?: boolean
}

/** Whoever is out of turn throws in or passes, the player in turn moves, or a blind card proves to be something. */
export type DuelStage = 'throwIn' | 'turn' | 'reveal'

/** No line that the solver follows is this long. Not counting from further off lets a position come round again. */
const FAR_FROM_STALEMATE = STALEMATE_MOVES / 2

export function isSolvable({ phase, playersIn, deckSize }: World): boolean {
  return phase === 'play' && playersIn === 2 && deckSize === 0
}

/** The last two players with no deck, as one of them sees it. An unseen card is settled only when it is shown. */
export class Duel {
  readonly world: World
  readonly own: Contender
  readonly rival: Contender
  readonly unseen = new Tally()
  /** How many of the rival's hand are unseen. They count in its size, but under no rank. */
  secrets = 0
  /** What those can be, since a player who was stuck held nothing that fitted. */
  secretRanks: RankSet = ANY_RANK
  stage: DuelStage = 'turn'
  private rivalWaits = false

  private constructor(world: World, own: number, rival: number) {
    this.world = world.clone()
    this.own = this.world.player(own)
    this.rival = this.world.player(rival)
  }

  static of(world: World, seat: number, { seen, strays = [], rivalWaits = false }: DuelTerms = {}): Duel {
    if (!isSolvable(world) || world.player(seat).place !== STILL_IN)
      throw new Error('A duel is between the last two players, once the deck has run out.')
    const duel = new Duel(world, seat, world.after(world.player(seat)).seat)
    for (const rank of strays) duel.unseen.add(rank, 1)
    for (const player of world.clone().players)
      while (player.faceDownCount > 0) duel.unseen.add(player.takeFaceDown(0), 1)
    if (seen) duel.hideAllBut(seen)
    duel.rivalWaits = rivalWaits
    if (mayThrowIn(duel)) duel.stage = 'throwIn'
    return duel
  }

  get isOver(): boolean {
    return this.world.phase === 'over'
  }

  /** Only going out is winning: being ahead at a stalemate is not. */
  get isWon(): boolean {
    return this.own.cardCount === 0
  }

  get mover(): Contender {
    return (this.world.turn === this.own) === (this.stage === 'throwIn') ? this.rival : this.own
  }

  /** Luck is on the rival's side, so it is the rival who chooses what any blind card is. */
  get isOwnChoice(): boolean {
    return this.stage !== 'reveal' && this.mover === this.own
  }

  /** The seat cannot go out in fewer moves than this, since a move lays one rank. */
  get movesNeeded(): number {
    const { hand, faceUp, faceDownCount } = this.own
    const together = this.world.book.handIntoFaceUp && hand.size > 0 && faceUp.size > 0 ? 1 : 0
    return sizeOf(hand.ranks) + sizeOf(faceUp.ranks) + faceDownCount - together
  }

  /** How many of the seat's moves an action uses. A flip is counted as its card is revealed. */
  costOf(action: Action): number {
    return this.mover === this.own && action !== PASS && action !== FLIP ? 1 : 0
  }

  /** How many unseen cards are of these ranks. */
  unseenOf(ranks: RankSet): number {
    let count = 0
    for (let rest = ranks & this.unseen.ranks; rest; rest = withoutLeast(rest))
      count += this.unseen.count(leastOf(rest))
    return count
  }

  /** The most cards of a rank that could be among the rival's secrets. */
  mostSecret(rank: Worth): number {
    return has(this.secretRanks, rank) ? Math.min(this.secrets, this.unseen.count(rank)) : 0
  }

  /** Takes one of `actionsOf`. At a reveal, that is laying one card of the rank that it proves to be. */
  take(action: Action): this {
    if (action === PASS || action === FLIP) {
      this.stage = action === PASS ? 'turn' : 'reveal'
      return this
    }
    const { world, mover } = this
    if (this.stage === 'reveal') this.reveal(mover, rankIn(action))
    else {
      if (mover === this.rival && this.secrets > 0) this.learnFrom(action)
      perform(world, mover, action)
    }
    if (world.movesWithoutProgress <= FAR_FROM_STALEMATE) world.movesWithoutProgress = 0
    const isOpen = !this.isOver && (this.rivalWaits || world.turn === this.own) && mayThrowIn(this)
    this.stage = isOpen ? 'throwIn' : 'turn'
    return this
  }

  copy(other: Duel): this {
    this.world.copy(other.world)
    this.unseen.copy(other.unseen)
    this.secrets = other.secrets
    this.secretRanks = other.secretRanks
    this.stage = other.stage
    this.rivalWaits = other.rivalWaits
    return this
  }

  clone(): Duel {
    return new Duel(this.world, this.own.seat, this.rival.seat).copy(this)
  }

  private hideAllBut(seen: readonly Worth[]): void {
    const { hand } = this.rival
    const hidden = hand.list()
    for (const rank of seen) hidden.splice(must(hidden.includes(rank) ? hidden.indexOf(rank) : undefined), 1)
    for (const rank of hidden) {
      hand.remove(rank, 1)
      this.unseen.add(rank, 1)
    }
    this.secrets = hidden.length
    hand.size += hidden.length
  }

  private reveal(player: Contender, rank: Worth): void {
    this.unseen.remove(rank, 1)
    player.takeFaceDown(0)
    player.addFaceDown(rank)
    perform(this.world, player, flipping(player.faceDownCount - 1))
  }

  private learnFrom(action: Action): void {
    const { hand } = this.rival
    if (action === PICK_UP && !mayPickUpByChoice(this.world)) this.secretRanks &= ~this.world.pile.fitting
    const rank = rankIn(action)
    const shown = isLaying(action) ? Math.min(this.secrets, countIn(action) - hand.count(rank)) : 0
    if (shown <= 0) return
    this.unseen.remove(rank, shown)
    this.secrets -= shown
    hand.size -= shown
    hand.add(rank, shown)
    if (this.secrets === 0) this.secretRanks = ANY_RANK
  }
}

const SCRATCH = new ActionList()

function mayThrowIn(duel: Duel): boolean {
  if (!duel.world.book.options.cutIn && duel.world.quickDraws === 0) return false
  SCRATCH.size = 0
  listThrowIns(duel, SCRATCH)
  return SCRATCH.size > 0
}

export function listThrowIns(duel: Duel, list: ActionList): void {
  const { top, counting } = duel.world.pile
  if (top !== NO_RANK) listThrowInsOf(duel, top, list)
  if (counting !== NO_RANK && counting !== top) listThrowInsOf(duel, counting, list)
}

function listThrowInsOf(duel: Duel, rank: Worth, list: ActionList): void {
  const { book, pile, turn, quickDrawer, quickDraws } = duel.world
  const player = turn === duel.own ? duel.rival : duel.own
  const held = mostHeld(duel, player, rank)
  const most = held === player.cardCount && has(book.notLast, rank) ? held - 1 : held
  const run = book.options.cutIn && has(pile.fitting, rank) ? pile.runWith(rank, 0) : 0
  const drawn = quickDrawer === player && rank === pile.top ? quickDraws : 0
  for (let count = most; count > 0; count--)
    if (count <= drawn || (run > 0 && run + count >= FOUR_OF_A_KIND)) list.add(laying(rank, count))
}

export function mostHeld(duel: Duel, player: Contender, rank: Worth): number {
  return player.inPlay.count(rank) + (player === duel.rival ? duel.mostSecret(rank) : 0)
}
