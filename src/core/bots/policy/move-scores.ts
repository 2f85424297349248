import type { Player } from '../simulator/player'
import {
  below,
  bestOf,
  has,
  leastOf,
  oneIfNone,
  oneIn,
  only,
  type RankSet,
  sizeOf,
  withoutLeast,
  type Worth,
} from '../simulator/ranks'
import { isDuel, type World } from '../simulator/world'

/**
 * What each feature of a move adds to its score, with one column for each of the `STAGES`. The numbers were fitted by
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

/** One column of `POINTS`. */
export type Points = Record<keyof typeof POINTS, number>

/**
 * A deep deck, a low deck, no deck, and the next player down to table cards: first in a duel with someone who plays
 * like Normal, then against anyone else.
 */
const STAGES = POINTS.height.map(
  (_, stage) => Object.fromEntries(Object.entries(POINTS).map(([name, row]) => [name, row[stage]])) as Points,
)

const LOW_DECK = 8

export function pointsIn(world: World, next: Player): Points {
  const { deckSize } = world
  const stage = deckSize > LOW_DECK ? 0 : deckSize > 0 ? 1 : next.hand.size > 0 ? 2 : 3
  return STAGES[next.playsLikeNormal && isDuel(world) ? stage : stage + 4] as Points
}

/** A player with this few cards is close to going out. */
const THREAT = 3

/** With `*`, negative points times 0 would be −0, and every sum after it would be worked out in floating point. */
const times = Math.imul

export function scorePickUp({ book, pile, turn }: World, points: Points): number {
  const newRanks = pile.ranks & ~turn.hand.ranks
  return (
    points.pickUp +
    times(points.pickUpPrecious, pile.precious) +
    times(points.pickUpWild, sizeOf(pile.ranks & book.wild)) +
    times(points.pickUpNewRank, sizeOf(newRanks & ~book.precious)) +
    times(points.pickUpJunk, sizeOf(newRanks & book.junk))
  )
}

/**
 * What a play spends, what it keeps, and what it leaves the next player able to do. Points are multiplied by 0 or 1
 * where that will do, since playouts lose most of their time to branches that the processor guesses wrongly.
 */
export function scorePlay(world: World, points: Points, next: Player, rank: Worth, count: number): number {
  const { book, pile } = world
  const { inPlay } = world.turn
  const isSplit = (count - inPlay.count(rank)) >>> 31
  const kept = inPlay.ranks & ~((1 - isSplit) << rank)
  const precious = oneIn(book.precious, rank) * count
  let score = 0

  // Spending cards
  if (has(book.wild, rank)) {
    score += (has(book.burning, rank) ? points.burnCard : points.wildCard) + times(points.wildCopy, count - 1)
  } else {
    const lower = kept & below(rank)
    score +=
      times(points.height + times(points.leadHeight, oneIfNone(pile.size)), rank) +
      times(points.passedOver, sizeOf(lower & pile.fitting)) +
      times(points.worst, oneIfNone(lower)) +
      times(points.precious, precious) +
      times(points.copy + times(points.copyHeight, rank), count - 1)
  }

  // What is kept
  score += kept
    ? times(points.split, isSplit) +
      times(points.keptHeight, bestOf(kept)) +
      times(points.keepsOnlyPrecious, oneIfNone(kept & ~book.precious)) +
      times(points.keepsNoPrecious, oneIfNone(kept & book.precious))
    : points.keepsNothing

  const run = pile.runWith(rank, count)
  if (run >= book.runThatBurns) return score + points.again + points.four
  if (has(book.burning | book.playingAgain | book.giving, rank))
    return score + scorePlayingAgain(world, points, next, rank, kept)

  const known = knownRanksOf(next)
  const answers = pile.fittingAfter(rank)
  const replies = known & answers

  // Blocking the next player
  if (!replies) {
    let block =
      points.block +
      times(points.blockBurden, sizeOf((pile.ranks | only(rank)) & ~book.precious & ~known)) +
      times(points.blockGift, pile.precious + precious) +
      (next.cardCount <= THREAT ? points.blockThreat : 0)
    // Each card that nobody has seen, or a blind flip, is one more chance that the block fails.
    const secrets = next.hand.size > 0 ? next.secrets : oneIfNone(known)
    const chanceToMiss = sizeOf(book.inDeck & ~answers) / sizeOf(book.inDeck)
    for (let left = secrets; left > 0; left--) block *= chanceToMiss
    // Whole points keep playouts from allocating a fraction for every play that they weigh.
    return score + (block | 0)
  }

  // The least reply that the next player is known to have
  const reply = leastOf(replies)
  const isPlain = oneIn(book.plain, reply)
  const givesFour = has(replies, rank) && run + next.inPlay.count(rank) >= book.runThatBurns
  return (
    score +
    times(points.replyHeight, reply * isPlain) +
    times(points.replyWild, 1 - isPlain) +
    times(withoutLeast(known) ? points.replyWorst : points.replyLast, oneIfNone(known & below(reply))) +
    (kept ? times(points.trapped, oneIfNone(kept & book.answersTo(reply))) : 0) +
    (givesFour ? points.replyFour : 0)
  )
}

function scorePlayingAgain(world: World, points: Points, next: Player, rank: Worth, kept: RankSet): number {
  const { book, pile } = world
  // While there is a deck, the refill may yet bring an answer to one's own card.
  const isSelfBlocked = has(book.playingAgain, rank) && kept && !(kept & pile.fittingAfter(rank))
  if (isSelfBlocked && world.deckSize === 0) return scorePickUp(world, points)
  return points.again + (has(book.giving, rank) ? scoreGiving(world, points, next) : 0)
}

/** A gift is a block that cannot fail. */
function scoreGiving({ book, pile }: World, points: Points, next: Player): number {
  const burden = sizeOf(pile.ranks & ~book.precious & ~knownRanksOf(next))
  const threat = pile.size > 0 && next.cardCount <= THREAT ? points.blockThreat : 0
  return times(points.blockBurden, burden) + times(points.blockGift, pile.precious) + threat
}

/** The ranks that the whole table knows a player to be playing from. */
export function knownRanksOf({ hand, faceUp, shown }: Player): RankSet {
  return hand.size > 0 ? shown : faceUp.ranks
}
