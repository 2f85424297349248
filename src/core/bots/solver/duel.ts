import { must } from '@core/base/result'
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
  pickingUpWith,
  rankIn,
} from '../simulator/action'
import { mayPickUpByChoice, paysFaceUpPenalty, playable } from '../simulator/legal'
import { perform } from '../simulator/perform'
import { NO_RANK } from '../simulator/pile'
import { type Player, STILL_IN } from '../simulator/player'
import { RankCounts } from '../simulator/rank-counts'
import {
  ANY_RANK,
  bestOf,
  has,
  leastOf,
  only,
  type RankSet,
  sizeOf,
  withoutLeast,
  type Worth,
} from '../simulator/ranks'
import type { World } from '../simulator/world'

/** What a seat knows. The cards that it cannot see are pooled, so where the world has them makes no difference. */
export interface DuelOptions {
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
  readonly own: Player
  readonly rival: Player
  readonly unseen = new RankCounts()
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

  static of(world: World, seat: number, { seen, strays = [], rivalWaits = false }: DuelOptions = {}): Duel {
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

  get mover(): Player {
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

  private reveal(player: Player, rank: Worth): void {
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

/** A list that is filled again and again without allocating. */
export class ActionList {
  size = 0
  private readonly actions: Action[] = []

  at(index: number): Action {
    return this.actions[index] ?? PASS
  }

  add(action: Action): void {
    this.actions[this.size++] = action
  }

  /** Brings an action to the front, if it is in the list. */
  startingWith(action: Action): this {
    let index = this.size - 1
    while (index > 0 && this.at(index) !== action) index--
    if (index <= 0) return this
    for (; index > 0; index--) this.actions[index] = this.at(index - 1)
    this.actions[0] = action
    return this
  }
}

/** All that can happen next, whatever the unseen cards are. What is most often best comes first. */
export function listActions(duel: Duel, list: ActionList): ActionList {
  list.size = 0
  if (duel.stage === 'turn') listTurn(duel, list)
  else if (duel.stage === 'reveal') listReveals(duel, list)
  else {
    listThrowIns(duel, list)
    list.add(PASS)
  }
  return list
}

export function actionsOf(duel: Duel): Action[] {
  if (duel.isOver) return []
  const list = listActions(duel, new ActionList())
  return Array.from({ length: list.size }, (_, index) => list.at(index))
}

const SCRATCH = new ActionList()

function mayThrowIn(duel: Duel): boolean {
  if (!duel.world.book.cutIn && duel.world.quickDraws === 0) return false
  SCRATCH.size = 0
  listThrowIns(duel, SCRATCH)
  return SCRATCH.size > 0
}

function listTurn(duel: Duel, list: ActionList): void {
  const { world } = duel
  const { turn, pile } = world
  const secrets = turn === duel.rival ? duel.secrets : 0
  const known = playable(world)
  const ranks = secrets > 0 ? known | (duel.unseen.ranks & duel.secretRanks & pile.fitting) : known
  for (let rest = ranks; rest; rest = withoutLeast(rest)) {
    const rank = leastOf(rest)
    for (let count = mostInTurn(duel, rank); count > 0; count--) list.add(laying(rank, count))
  }

  const isBlind = turn.inPlay.size === 0
  const mayBeStuck = !isBlind && !known && duel.unseen.countOf(duel.secretRanks & ~pile.fitting) >= secrets
  const byChoice = mayPickUpByChoice(world)
  const pays = paysFaceUpPenalty(world)
  if (isBlind) list.add(FLIP)
  if (mayBeStuck ? !pays : byChoice) list.add(PICK_UP)
  if (!pays || !(mayBeStuck || byChoice)) return
  for (let rest = turn.faceUp.ranks; rest; rest = withoutLeast(rest)) list.add(pickingUpWith(leastOf(rest)))
}

function mostCopies(duel: Duel, player: Player, rank: Worth): number {
  return player.inPlay.count(rank) + (player === duel.rival ? duel.mostSecret(rank) : 0)
}

function mostInTurn(duel: Duel, rank: Worth): number {
  const { book, turn } = duel.world
  const copies = mostCopies(duel, turn, rank)
  return book.handIntoFaceUp && copies === turn.hand.size ? copies + turn.faceUp.count(rank) : copies
}

function listThrowIns(duel: Duel, list: ActionList): void {
  const { top, counting } = duel.world.pile
  if (top !== NO_RANK) listThrowInsOf(duel, top, list)
  if (counting !== NO_RANK && counting !== top) listThrowInsOf(duel, counting, list)
}

function listThrowInsOf(duel: Duel, rank: Worth, list: ActionList): void {
  const { book, pile, turn, quickDrawer, quickDraws } = duel.world
  const player = turn === duel.own ? duel.rival : duel.own
  const copies = mostCopies(duel, player, rank)
  const most = copies === player.cardCount && has(book.notLast, rank) ? copies - 1 : copies
  const run = book.cutIn && has(pile.fitting, rank) ? pile.runWith(rank, 0) : 0
  const drawn = quickDrawer === player && rank === pile.top ? quickDraws : 0
  for (let count = most; count > 0; count--)
    if (count <= drawn || (run > 0 && run + count >= book.burnCount)) list.add(laying(rank, count))
}

function listReveals(duel: Duel, list: ActionList): void {
  // The rival's secrets may need every card that they can be.
  const isTaken = duel.secrets > 0 && duel.unseen.countOf(duel.secretRanks) === duel.secrets
  const ranks = duel.unseen.ranks & ~(isTaken ? duel.secretRanks : 0)
  const { fitting } = duel.world.pile
  const likeliest = duel.mover === duel.rival ? fitting : ~fitting
  listFromBest(ranks & likeliest, list)
  listFromBest(ranks & ~likeliest, list)
}

function listFromBest(ranks: RankSet, list: ActionList): void {
  for (let rest = ranks; rest; rest &= ~only(bestOf(rest))) list.add(laying(bestOf(rest), 1))
}
