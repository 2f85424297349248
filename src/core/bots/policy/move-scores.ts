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
import { isDuel, type World } from '../simulator/world'

/**
 * What each feature of a move adds to its score, with one column for each `Stage`. The numbers were fitted by
 * evolution strategies on simulated duels, to maximise wins less a cost for the length of the game.
 */
// prettier-ignore
const POINTS = {
  // Spending cards
  height:            [ -10,  -6,  -5,  -5,    -1,  -9,  -4,  -7], // for each step up the plain ranks
  leadHeight:        [   2,   4,  -3,   0,    -1,  10,  -7,   2], // and again, on an empty pile
  passedOver:        [ -27, -24, -39, -29,   -38, -25, -47, -48], // for each lower rank that fits and stays behind
  worst:             [  42,  41,  30, -22,    64,  22,  48, -40], // the least worthy rank held
  precious:          [-106, -58, -68, -67,   -95, -45, -57, -70], // for each card of the two best plain ranks
  copy:              [  16,  39,  31,  32,    18,  39,  40,  24], // for each plain card after the first
  copyHeight:        [  -7,  -9,  -2,  -3,    -1,  -5,  -1,  -1], // and again, for each step up
  wildCard:          [ -91,-100,-143, -86,   -75, -95,-140, -84], // a wild card that does not burn
  burnCard:          [-176,-189,-130,-173,  -186,-196,-113,-187], // a burn card
  wildCopy:          [ -83,-102,   7, -26,   -67,-109,   6, -30], // for each wild card after the first

  // What is kept
  split:             [ -31, -23, -18,  -3,   -36, -12, -33, -17], // some cards of the rank played
  keptHeight:        [   0,   0,   3,   4,     6,   1,   4,   6], // for each step up to the best rank kept
  keepsOnlyPrecious: [  16,  36,  12,  36,    25,  42,   4,  35],
  keepsNoPrecious:   [ -30, -56, -49,   4,   -30, -59, -86, -15],
  keepsNothing:      [  23,  10,  78,  84,    -8,  20,  91,  64],

  // Playing again
  again:             [  -8,  -1, -34, -47,    -7, -24, -30, -59],
  four:              [  23,  71,  74, 105,    33,  65,  78, 100], // by making four of a kind

  // Blocking the next player, times the chance that it works
  block:             [ -30, -16,  12,  67,   -32, -34, -10,  50],
  blockBurden:       [  10,  11,  46,  47,    11,  18,  55,  46], // for each poor rank that is new to them
  blockGift:         [ -20, -11, -21,   9,   -23,  -7, -39,   2], // for each precious card that they would get
  blockThreat:       [  12,   6,  24,  19,    25,  -7,  31,  40], // they are close to going out

  // The least reply that the next player is known to have
  replyHeight:       [  -5,   3,   3,   1,    -2,   2,   5,   5], // for each step up the plain ranks
  replyWild:         [  17,  24,  36,  64,    30,  37,  41,  60],
  replyFour:         [  29, -24, -42, -42,    40, -26, -19, -68], // it makes four of a kind
  replyWorst:        [  43,  10,  35, -52,    59,  13,  27, -31], // it rids them of their worst rank
  replyLast:         [ -10,  54, -87, -31,   -14,  77,-102, -33], // it is the only rank that they have shown
  trapped:           [  34,  -4, -51, -36,    17,  15, -51, -25], // nothing kept would fit on it

  // Picking up by choice
  pickUp:            [-137,-160,-196,-204,  -182,-172,-209,-223],
  pickUpPrecious:    [  22,   4,  -4, -13,    23,  -4, -14, -13], // for each precious card
  pickUpWild:        [ -21, -59, -25,  -1,    -9, -82, -33, -39], // and again, for each wild rank
  pickUpNewRank:     [ -12, -13, -20,  -7,   -23, -24, -31, -16], // for each poor rank that is new to the hand
  pickUpJunk:        [ -21, -24, -41,   1,   -16, -36, -50,   9], // and again, if it is a low one
} as const

/**
 * A deep deck, a low deck, no deck, and the next player down to table cards: first in a duel with someone who plays
 * like Normal, then against anyone else.
 */
export type Stage = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7

const LOW_DECK = 8

export function stageOf(world: World, next: Player): Stage {
  const { deckSize } = world
  const againstNormal = next.playsLikeNormal && isDuel(world)
  if (deckSize > LOW_DECK) return againstNormal ? 0 : 4
  if (deckSize > 0) return againstNormal ? 1 : 5
  if (next.hand.size > 0) return againstNormal ? 2 : 6
  return againstNormal ? 3 : 7
}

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
  return run >= book.burnCount && book.options.fourOfAKind !== 'off'
}
