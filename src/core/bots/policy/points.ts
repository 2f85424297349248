import type { Player } from '../simulator/player'
import type { World } from '../simulator/world'

/**
 * What each feature of a move adds to its appeal, with one column for each `Stage`. The numbers were
 * fitted by evolution strategies on simulated heads-up games, scored by wins less a price for length.
 */
// prettier-ignore
export const POINTS = {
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
 * A deep deck, a low deck, no deck, and the next player down to table cards: first in a duel with a
 * player of habit, then against anyone else.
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

export function isDuel(world: World): boolean {
  return world.playersIn === 2
}
