import { type Card, type FaceRank, type Rank, type Suit, suitOf } from '@shared/cards'
import { mirrored, placed, type Point, radial } from './drawing'

/** Every emblem is centred on the origin and about 100 tall. */
export const SUIT_SHAPES: Record<Suit, string> = {
  C: mirrored(
    'M0,-50C13,-50 23,-40 23,-28C23,-21 20,-16 16,-11C33,-19 50,-8 50,9C50,23 40,32 28,32C18,32 9,27 4,18C5,33 9,43 19,50L0,50',
  ),
  D: 'M0,-53Q18,-24 42,0Q18,24 0,53Q-18,24 -42,0Q-18,-24 0,-53Z',
  H: mirrored('M0,-26C4,-39 13,-46 25,-46C39,-46 48,-35 48,-21C48,5 17,22 0,49'),
  S: mirrored('M0,-52C14,-29 46,-13 46,11C46,24 37,33 25,33C16,33 8,28 4,21C5,34 9,43 18,50L0,50'),
}

/** What a joker wears in place of a suit. */
export const STAR = radial('M0,0L-14,-19.3 0,-52 14,-19.3Z', 5)

/** What a joker wears in place of a rank: a letter would be taken for a jack. */
export const JESTER_CAP = mirrored(
  'M0,-34C9,-24 13,-12 13,0C22,-20 44,-20 48,6C38,0 32,10 30,28L0,28M0,34L30,34 30,45 0,45',
)

type NumberRank = Exclude<FaceRank, 'J' | 'Q' | 'K' | 'A'>

const middle = (...rows: number[]): Point[] => rows.map((y) => [0, y])
const sides = (...rows: number[]): Point[] => rows.flatMap((y) => [[-21, y] as const, [21, y] as const])

/** Offsets from the centre of the card. The columns are close because the indices are large. */
const PIP_LAYOUTS: Record<NumberRank, { scale: number; pips: Point[] }> = {
  2: { scale: 0.56, pips: middle(-58, 58) },
  3: { scale: 0.52, pips: middle(-72, 0, 72) },
  4: { scale: 0.38, pips: sides(-62, 62) },
  5: { scale: 0.38, pips: [...sides(-62, 62), ...middle(0)] },
  6: { scale: 0.38, pips: sides(-72, 0, 72) },
  7: { scale: 0.36, pips: [...sides(-76, 0, 76), ...middle(-38)] },
  8: { scale: 0.36, pips: [...sides(-76, 0, 76), ...middle(-38, 38)] },
  9: { scale: 0.33, pips: [...sides(-90, -32, 32, 90), ...middle(0)] },
  T: { scale: 0.33, pips: [...sides(-90, -28, 28, 90), ...middle(-59, 59)] },
}

/** All of a card's pips as one path, so that a ten costs no more nodes than a two. */
export function pipsOf(rank: NumberRank, suit: Suit): string {
  const { scale, pips } = PIP_LAYOUTS[rank]
  return pips.map(([x, y]) => placed(SUIT_SHAPES[suit], [x, y], y > 0 ? -scale : scale)).join('')
}

export function isNumberRank(rank: Rank): rank is NumberRank {
  return rank in PIP_LAYOUTS
}

export function emblemOf(card: Card): string {
  const suit = suitOf(card)
  return suit ? SUIT_SHAPES[suit] : STAR
}
