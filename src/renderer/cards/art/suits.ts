import { type Card, type FaceRank, type Rank, type Suit, suitOf } from '@core/rules/cards'
import {
  dots,
  flat,
  type Layer,
  line,
  lozenges,
  mirrored,
  outlined,
  placed,
  radial,
  type Vertex,
} from './drawing'

/** Every emblem is centred on the origin and about 100 tall. */
export const SUIT_SHAPES: Record<Suit, string> = {
  C: mirrored(
    'M0,-50C13,-50 23,-40 23,-28C23,-21 20,-16 16,-11C33,-19 50,-8 50,9C50,23 40,32 28,32C18,32 9,27 4,18C5,33 9,43 19,50L0,50',
  ),
  D: 'M0,-53Q18,-24 42,0Q18,24 0,53Q-18,24 -42,0Q-18,-24 0,-53Z',
  H: mirrored('M0,-26C4,-39 13,-46 25,-46C39,-46 48,-35 48,-21C48,5 17,22 0,49'),
  S: mirrored('M0,-52C14,-29 46,-13 46,11C46,24 37,33 25,33C16,33 8,28 4,21C5,34 9,43 18,50L0,50'),
}

/** A joker's rank: a letter would be taken for a jack, and a cap for a king's crown. */
export const STAR = radial('M0,0L-14,-19.3 0,-52 14,-19.3Z', 5)

/** A joker's suit. */
const JESTER_CAP =
  mirrored('M0,-36C8,-26 12,-13 12,-1C20,-24 42,-22 45,4C36,-2 30,10 28,28L0,28M0,34L28,34 28,45 0,45') +
  dots(8, [0, -41], [-45, 12], [45, 12])

type NumberRank = Exclude<FaceRank, 'J' | 'Q' | 'K' | 'A'>

const middle = (...rows: number[]): Vertex[] => rows.map((y) => [0, y])
const sides = (...rows: number[]): Vertex[] => rows.flatMap((y) => [[-19, y] as const, [19, y] as const])

/** Offsets from the centre of the card. The columns are close because the indices are large. */
const PIP_LAYOUTS: Record<NumberRank, { scale: number; pips: Vertex[] }> = {
  2: { scale: 0.54, pips: middle(-54, 54) },
  3: { scale: 0.52, pips: middle(-68, 0, 68) },
  4: { scale: 0.35, pips: sides(-50, 50) },
  5: { scale: 0.35, pips: [...sides(-58, 58), ...middle(0)] },
  6: { scale: 0.35, pips: sides(-64, 0, 64) },
  7: { scale: 0.33, pips: [...sides(-72, 0, 72), ...middle(-36)] },
  8: { scale: 0.33, pips: [...sides(-72, 0, 72), ...middle(-36, 36)] },
  9: { scale: 0.31, pips: [...sides(-78, -31, 31, 78), ...middle(0)] },
  T: { scale: 0.3, pips: [...sides(-80, -22, 22, 80), ...middle(-51, 51)] },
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
  return suit ? SUIT_SHAPES[suit] : JESTER_CAP
}

const FINIAL = mirrored(
  'M0,-60C-1,-72 8,-76 0,-98M2,-60C6,-74 14,-80 21,-78C15,-74 12,-64 2,-60M7,-59C16,-66 26,-68 33,-62C25,-62 18,-57 7,-59',
)

const GLINT = radial('M0,0L-2.4,-2.4 0,-10 2.4,-2.4Z', 4)

/** Shrinking a club's outline would cross its notches, so each lobe gets a ring instead. */
function inlayOf(suit: Suit): string {
  return suit === 'C' ? dots(11, [0, -22], [-22, 7.5], [22, 7.5]) : placed(SUIT_SHAPES[suit], [0, 0], 0.56)
}

/** A large pip, inlaid with brass, in a sunburst. Drawn about the centre of the card. */
export function aceOf(suit: Suit): Layer[] {
  const shape = SUIT_SHAPES[suit]
  return [
    outlined('glow', dots(57, [0, 0]), 'bronze', 1.6),
    flat('brass', radial('M0,0L-2.4,-50 2.4,-50Z', 32)),
    line('bronze', 0.7, dots(53, [0, 0])),
    outlined('brass', radial(FINIAL, 2), 'bronze', 0.9),
    flat('suit', lozenges(6, [0, -107], [0, 107])),
    line('glow', 7, placed(shape, [0, 0], 0.82)),
    flat('suit', placed(shape, [0, 0], 0.82)),
    line('brass', 1.3, inlayOf(suit)),
    flat('brass', GLINT),
  ]
}
