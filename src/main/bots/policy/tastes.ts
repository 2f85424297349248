import { must } from '@shared/result'
import type { Player } from '../simulator/player'
import type { World } from '../simulator/world'

// prettier-ignore
const POINTS = {
  height:            [ -12,   -5,   -3,   -6,   -8,   -8,   -8,   -8],
  shelter:           [ -18,  -18,  -30,  -25,  -15,  -15,  -15,  -15],
  worst:             [  35,   29,   42,  -27,    0,    0,    0,    0],
  precious:          [ -97,  -65,  -70,  -58,  -15,  -15,  -15,  -15],
  split:             [ -34,  -16,  -10,    1,  -30,  -30,  -30,  -30],
  copy:              [  10,   37,   32,   22,    0,    0,    0,    0],
  copyHeight:        [  -5,   -8,   -1,   -1,    0,    0,    0,    0],
  wildCard:          [ -95,  -91, -132,  -85, -130, -130, -130, -130],
  burnCard:          [-191, -164, -132, -167, -150, -150, -150, -150],
  wildCopy:          [ -95,  -99,   -5,  -28,  -60,  -60,  -60,  -60],
  keepsOnlyPrecious: [  -4,   26,    3,   24,    0,    0,    0,    0],
  keepsNoPrecious:   [ -34,  -21,  -44,    7,    0,    0,    0,    0],
  lastCards:         [  39,   -1,   53,   87,   30,   30,   30,   30],
  four:              [  24,   42,   53,   95,   20,   20,   20,   20],
  burnJunk:          [   9,   -2,   -8,    6,    0,    0,    0,    0],
  burnPrecious:      [   2,  -17,   -1,    1,    0,    0,    0,    0],
  again:             [  -9,    7,  -19,  -29,    0,    0,    0,    0],
  againToFinish:     [  19,  -43,   -7,    3,    0,    0,    0,    0],
  block:             [ -27,  -18,   31,   72,    0,    0,    0,    0],
  blockBurden:       [  21,    4,   39,   28,    0,    0,    0,    0],
  blockGift:         [ -19,   -1,  -15,    8,    0,    0,    0,    0],
  replyHeight:       [  -6,    3,    1,    0,    0,    0,    0,    0],
  replyWild:         [   2,   49,   33,   30,    0,    0,    0,    0],
  replyFour:         [  24,    3,  -50,  -55,    0,    0,    0,    0],
  replyWorst:        [  19,   16,   31,  -24,    0,    0,    0,    0],
  replyLast:         [   0,   27,  -78,  -48,    0,    0,    0,    0],
  trapped:           [  19,  -19,  -38,  -21,    0,    0,    0,    0],
  pickUp:            [-140, -161, -194, -200, -150, -150, -150, -150],
  pickUpPrecious:    [  17,   -2,  -17,  -13,    0,    0,    0,    0],
  pickUpWild:        [  -3,  -32,   -8,   14,    0,    0,    0,    0],
  pickUpJunk:        [ -19,  -12,  -39,    7,    0,    0,    0,    0],
  pickUpNewRank:     [  -8,   -7,  -10,  -13,    0,    0,    0,    0],
}

export type Taste = Record<keyof typeof POINTS, number>

const STAGES = 4
const LOW_DECK = 8

export const TASTES = Array.from(
  { length: 2 * STAGES },
  (_, column) =>
    Object.fromEntries(Object.entries(POINTS).map(([name, row]) => [name, row[column]])) as Taste,
)

export function tasteFor(world: World, next: Player): Taste {
  const isDuel = world.players.length - world.playersOut === 2
  return must(TASTES[(isDuel ? 0 : STAGES) + stageOf(world, next)])
}

function stageOf({ deckSize }: World, next: Player): number {
  if (deckSize > 0) return deckSize > LOW_DECK ? 0 : 1
  return next.hand.size > 0 ? 2 : 3
}
