import { FOUR_OF_A_KIND } from '@core/engine/pile'
import { type Action, FLIP, laying, PASS, PICK_UP, pickingUpWith } from '../simulator/action'
import { mayPickUpByChoice, paysFaceUpPenalty, playable } from '../simulator/legal'
import { NO_RANK } from '../simulator/pile'
import type { Player } from '../simulator/player'
import { bestOf, has, leastOf, only, type RankSet, withoutLeast, type Worth } from '../simulator/ranks'
import type { Duel } from './duel'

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

export function mayThrowIn(duel: Duel): boolean {
  if (!duel.world.book.options.cutIn && duel.world.quickDraws === 0) return false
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
  const mayBeStuck = !isBlind && !known && duel.unseenOf(duel.secretRanks & ~pile.fitting) >= secrets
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
  const run = book.options.cutIn && has(pile.fitting, rank) ? pile.runWith(rank, 0) : 0
  const drawn = quickDrawer === player && rank === pile.top ? quickDraws : 0
  for (let count = most; count > 0; count--)
    if (count <= drawn || (run > 0 && run + count >= FOUR_OF_A_KIND)) list.add(laying(rank, count))
}

function listReveals(duel: Duel, list: ActionList): void {
  // The rival's secrets may need every card that they can be.
  const isTaken = duel.secrets > 0 && duel.unseenOf(duel.secretRanks) === duel.secrets
  const ranks = duel.unseen.ranks & ~(isTaken ? duel.secretRanks : 0)
  const { fitting } = duel.world.pile
  const likeliest = duel.mover === duel.rival ? fitting : ~fitting
  listFromBest(ranks & likeliest, list)
  listFromBest(ranks & ~likeliest, list)
}

function listFromBest(ranks: RankSet, list: ActionList): void {
  for (let rest = ranks; rest; rest &= ~only(bestOf(rest))) list.add(laying(bestOf(rest), 1))
}
