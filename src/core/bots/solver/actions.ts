import { type Action, FLIP, laying, PASS, PICK_UP, pickingUpWith } from '../simulator/action'
import { mayPickUpByChoice, paysFaceUpPenalty, playable } from '../simulator/legal'
import { bestOf, leastOf, only, type RankSet, withoutLeast, type Worth } from '../simulator/ranks'
import { ActionList } from './action-list'
import { type Duel, listThrowIns, mostHeld } from './duel'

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

function mostInTurn(duel: Duel, rank: Worth): number {
  const { book, turn } = duel.world
  const held = mostHeld(duel, turn, rank)
  return book.handIntoFaceUp && held === turn.hand.size ? held + turn.faceUp.count(rank) : held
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
