import { dots, type Layer, lozenges, mirrored, placed, type Vertex } from '../drawing'
import { BRASS, fill, GREEN, INK, inked, IVORY, moved, SCARLET, stroke, tint } from './shapes'

export function doublet(colour: string): Layer[] {
  return [
    inked(colour, mirrored('M0,22L14,23C26,27 38,28 42,40L30,52 0,52')),
    stroke(BRASS, 1.1, mirrored('M26,28Q20,38 21,46M34,31Q29,37 29,43')),
    fill(BRASS, mirrored(lozenges(1.9, [28.6, 32], [26.4, 36.4], [25, 41], [15, 44.6], [8, 46.6]))),
  ]
}

export const BUTTONS = inked(BRASS, dots(1.7, [0, 42], [0, 47]), 0.7)

/** Points along the lower half of an ellipse, from side to side. */
function swag([x, y]: Vertex, width: number, drop: number, count: number): Vertex[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (Math.PI * index) / (count - 1)
    return [x + width * Math.cos(angle), y + drop * Math.sin(angle)]
  })
}

const PLEATS = 14

/** Two tiers of pleats, which fan out from a neck that is `neck` wide on either side. */
export function ruff([x, y]: Vertex, neck: number, width: number, drop: number): Layer[] {
  function tier(lower: number, shift: number): string {
    const at = (pleat: number, out: number): string => {
      const angle = Math.PI * ((1.2 * (pleat + shift)) / PLEATS - 0.1)
      const across = (neck + (width - neck) * out) * Math.cos(angle)
      return `${(x + across).toFixed(1)},${(y + lower * out + drop * (0.3 + 0.7 * out) * Math.sin(angle)).toFixed(1)}`
    }
    return Array.from(
      { length: PLEATS - 2 * shift },
      (_, n) => `M${at(n, 0)}L${at(n, 1)}C${at(n, 1.3)} ${at(n + 1, 1.3)} ${at(n + 1, 1)}L${at(n + 1, 0)}Z`,
    ).join('')
  }
  return [inked('#cfd6de', tier(7, 0.5), 0.8), inked(IVORY, tier(3, 0), 0.8)]
}

export function beads(colour: string, at: Vertex, width: number, drop: number): Layer {
  return inked(colour, dots(2, ...swag(at, width, drop, 15)), 0.7)
}

export function jewel(at: Vertex, colour: string = SCARLET): Layer[] {
  return [inked(BRASS, dots(4.6, at), 0.9), fill(colour, lozenges(3.4, at))]
}

export function crown(at: Vertex, scale: number): Layer[] {
  const points = mirrored('M0,-13L4,-6 11,-11 9,1Q4,-.5 0,-.5') + dots(1.7, [0, -14], [-11, -12], [11, -12])
  return [
    inked(BRASS, placed(points, at, scale), 1),
    stroke(INK, 0.6, placed('M-9.5,-2Q0,-5 9.5,-2', at, scale)),
    fill(SCARLET, placed(lozenges(2.2, [0, -6.6]), at, scale)),
  ]
}

export const FALLING_COLLAR: Layer[] = [
  inked(IVORY, mirrored('M0,27L18,18 30,29Q28,34 24,33Q23,38 18,37Q16,42 11,40Q7,44 4,40Z'), 1),
  fill(INK, mirrored(dots(0.8, [25, 30], [19.5, 33.5], [13, 36.5], [7, 38]))),
]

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
