import { FOUR_OF_A_KIND } from '@core/engine/pile'
import type { Player } from '../simulator/player'
import {
  below,
  bestOf,
  has,
  leastOf,
  only,
  type RankSet,
  sizeOf,
  withoutLeast,
  type Worth,
} from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import type { World } from '../simulator/world'
import { POINTS, type Stage } from './points'

/** A player with this few cards is close to going out. */
const THREAT = 3

export function scorePickUp({ book, pile, turn }: World, stage: Stage): number {
  const newRanks = pile.ranks & ~turn.hand.ranks
  return (
    POINTS.pickUp[stage] +
    POINTS.pickUpPrecious[stage] * pile.precious +
    POINTS.pickUpWild[stage] * sizeOf(pile.ranks & book.wild) +
    POINTS.pickUpNewRank[stage] * sizeOf(newRanks & ~book.precious) +
    POINTS.pickUpJunk[stage] * sizeOf(newRanks & book.junk)
  )
}

/** What a play spends, what it keeps, and what it leaves the next player able to do. */
export function scorePlay(world: World, stage: Stage, next: Player, rank: Worth, count: number): number {
  const { book, pile } = world
  const { inPlay } = world.turn
  const kept = count < inPlay.count(rank) ? inPlay.ranks : inPlay.ranks & ~only(rank)
  const score = scoreSpending(world, stage, rank, count, kept) + scoreKeeping(book, stage, rank, kept)

  const run = pile.runWith(rank, count)
  if (makesFour(book, run)) return score + POINTS.again[stage] + POINTS.four[stage]
  // While there is a deck, the refill may yet bring an answer to one's own card.
  const isSelfBlocked = has(book.playingAgain, rank) && kept && !(kept & pile.fittingAfter(rank))
  if (isSelfBlocked && world.deckSize === 0) return score + scorePickUp(world, stage)
  if (has(book.giving, rank)) return score + POINTS.again[stage] + scoreGiving(world, stage, next)
  if (has(book.burning | book.playingAgain, rank)) return score + POINTS.again[stage]

  const replies = knownRanksOf(next) & pile.fittingAfter(rank)
  if (!replies) return score + scoreBlocking(world, stage, next, rank, count)
  const givesFour = has(replies, rank) && makesFour(book, run + next.inPlay.count(rank))
  return (
    score + scoreReply(book, stage, next, leastOf(replies), kept) + (givesFour ? POINTS.replyFour[stage] : 0)
  )
}

function scoreSpending(
  { book, pile }: World,
  stage: Stage,
  rank: Worth,
  count: number,
  kept: RankSet,
): number {
  if (has(book.wild, rank)) {
    const first = has(book.burning, rank) ? POINTS.burnCard[stage] : POINTS.wildCard[stage]
    return first + POINTS.wildCopy[stage] * (count - 1)
  }
  const lower = kept & below(rank)
  return (
    (POINTS.height[stage] + (pile.size === 0 ? POINTS.leadHeight[stage] : 0)) * rank +
    (lower ? POINTS.passedOver[stage] * sizeOf(lower & pile.fitting) : POINTS.worst[stage]) +
    (has(book.precious, rank) ? POINTS.precious[stage] * count : 0) +
    (POINTS.copy[stage] + POINTS.copyHeight[stage] * rank) * (count - 1)
  )
}

function scoreKeeping(book: Rulebook, stage: Stage, rank: Worth, kept: RankSet): number {
  if (!kept) return POINTS.keepsNothing[stage]
  return (
    (has(kept, rank) ? POINTS.split[stage] : 0) +
    POINTS.keptHeight[stage] * bestOf(kept) +
    (kept & ~book.precious ? 0 : POINTS.keepsOnlyPrecious[stage]) +
    (kept & book.precious ? 0 : POINTS.keepsNoPrecious[stage])
  )
}

function scoreBlocking(
  { book, pile }: World,
  stage: Stage,
  next: Player,
  rank: Worth,
  count: number,
): number {
  const known = knownRanksOf(next)
  const burden = sizeOf((pile.ranks | only(rank)) & ~book.precious & ~known)
  const gift = pile.precious + (has(book.precious, rank) ? count : 0)
  let score =
    POINTS.block[stage] +
    POINTS.blockBurden[stage] * burden +
    POINTS.blockGift[stage] * gift +
    (next.cardCount <= THREAT ? POINTS.blockThreat[stage] : 0)

  // Each card that nobody has seen, or a blind flip, is one more chance that the block fails.
  const secrets = next.hand.size > 0 ? next.secrets : Number(!known)
  const chanceToMiss = sizeOf(book.inDeck & ~pile.fittingAfter(rank)) / sizeOf(book.inDeck)
  for (let left = secrets; left > 0; left--) score *= chanceToMiss
  // Whole points keep playouts from allocating a fraction for every play that they weigh.
  return score | 0
}

/** A gift is a block that cannot fail. */
function scoreGiving({ book, pile }: World, stage: Stage, next: Player): number {
  const burden = sizeOf(pile.ranks & ~book.precious & ~knownRanksOf(next))
  const threat = pile.size > 0 && next.cardCount <= THREAT ? POINTS.blockThreat[stage] : 0
  return POINTS.blockBurden[stage] * burden + POINTS.blockGift[stage] * pile.precious + threat
}

function scoreReply(book: Rulebook, stage: Stage, next: Player, reply: Worth, kept: RankSet): number {
  const known = knownRanksOf(next)
  const relief = withoutLeast(known) ? POINTS.replyWorst[stage] : POINTS.replyLast[stage]
  return (
    (has(book.plain, reply) ? POINTS.replyHeight[stage] * reply : POINTS.replyWild[stage]) +
    (reply === leastOf(known) ? relief : 0) +
    (kept && !(kept & book.answersTo(reply)) ? POINTS.trapped[stage] : 0)
  )
}

/** The ranks that the whole table knows a player to be playing from. */
export function knownRanksOf({ hand, faceUp, shown }: Player): RankSet {
  return hand.size > 0 ? shown : faceUp.ranks
}

function makesFour(book: Rulebook, run: number): boolean {
  return run >= FOUR_OF_A_KIND && book.options.fourOfAKind !== 'off'
}
