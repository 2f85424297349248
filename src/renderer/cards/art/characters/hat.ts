import { dots, type Layer, lozenges, mirrored } from '../drawing'
import { BRASS, fill, GREEN, INK, inked, IVORY, moved, SCARLET, stroke, tint } from './shapes'

const HORN = 'M4,-46C8,-70 38,-82 51,-54C42,-62 33,-57 32,-38Z'
const BELLS = [
  [-51, -50],
  [51, -50],
  [15, -80],
] as const

const horn = (colour: string): Layer[] => [
  inked(colour, HORN, 1.6),
  stroke(BRASS, 1.4, 'M18,-48C22,-63 36,-69 45,-60'),
]

/** Its band follows the top of the avatar's circle, above every brow. */
export const FOOLS_HAT: Layer[] = [
  inked(GREEN, 'M-16,-46C-18,-68 -8,-84 12,-81C4,-74 13,-60 16,-46Z', 1.6),
  fill(IVORY, lozenges(4, [-1, -63], [-1, -71])),
  ...horn(SCARLET),
  ...moved(horn('#3f6fc4'), (x, y) => [-x, y]),
  inked(BRASS, mirrored('M0,-52Q20,-52 36,-41L33,-32Q18,-42 0,-42'), 1.6),
  fill(SCARLET, lozenges(3.4, [0, -47]) + mirrored(dots(1.8, [12, -46], [24, -42]))),
  inked(BRASS, dots(5.6, ...BELLS), 1.4),
  stroke(
    INK,
    1,
    BELLS.map(([x, y]) => `M${x - 5},${y}L${x + 5},${y}M${x},${y + 2.4}L${x},${y + 5}`).join(''),
  ),
  tint('#fff', 0.8, dots(1.2, ...BELLS.map(([x, y]) => [x - 2, y - 2.6] as const))),
]
