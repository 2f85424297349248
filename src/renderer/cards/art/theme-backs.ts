import type { Theme } from '@core/library/shared/preferences'
import { BACK, FRAME, GROUND, inEveryCorner } from './back'
import { dots, flat, type Layer, line, lozenges, outlined, placed, radial, type Vertex } from './drawing'

const STAR = radial('M0,0L-.24,-.24 0,-1 .24,-.24Z', 4)
const stars = (size: number, ...centres: Vertex[]): string =>
  radial(centres.map((centre) => placed(STAR, centre, size)).join(''), 2)

const MOON: Layer[] = [
  GROUND,
  line('silver', 2.4, FRAME),
  flat('backShade', dots(70, [0, 0])),
  line('silver', 1.2, dots(70, [0, 0]) + dots(60, [0, 0]) + radial('M0,-60L0,-70', 24)),
  flat('parchment', dots(44, [0, 0])),
  flat('backShade', dots(37, [16, -9])),
  flat('brass', placed(STAR, [18, -9], 19) + stars(19, [0, -96]) + stars(11, [-56, -96], [58, -76])),
  line('silver', 0.8, radial('M-66,-62L-56,-96 -30,-84 0,-96 38,-108 58,-76', 2)),
  flat('silver', radial(dots(2.8, [-66, -62], [-30, -84], [38, -108], [68, -110]), 2)),
]

const PLUME = 'M0,-14C-15,-46 -17,-72 0,-84C17,-72 15,-46 0,-14Z'

const PLUMES: Layer[] = [
  GROUND,
  flat('backShade', Array.from({ length: 9 }, (_, at) => `M${at * 18 - 76}-122h8V122h-8Z`).join('')),
  line('brass', 2.4, FRAME),
  line('brass', 1.6, inEveryCorner('M82,-92L70,-92 70,-110 52,-110 52,-122')),
  ...[0, 180].flatMap((half) =>
    [-52, 52, -26, 26, 0].flatMap((turn) =>
      [outlined('backShade', PLUME, 'brass', 2), outlined('parchment', dots(6, [0, -66]), 'bronze', 3)].map(
        (layer) => ({
          ...layer,
          transform: `rotate(${half + turn}) scale(${1.32 - Math.abs(turn) / 140})`,
        }),
      ),
    ),
  ),
  outlined('brass', dots(24, [0, 0]), 'backShade', 3),
  flat('claret', lozenges(16, [0, 0])),
]

const EIGHT_POINTS = radial('M0,0L-.29,-.71 0,-1 .29,-.71Z', 8)
const TILE_CENTRES = [-80, 0, 80].flatMap((y) => [-54, 0, 54].map((x): Vertex => [x, y]))

const TILES: Layer[] = [
  GROUND,
  line('parchment', 2.4, FRAME),
  flat('backShade', TILE_CENTRES.map((centre) => placed(EIGHT_POINTS, centre, 25)).join('')),
  flat('parchment', lozenges(9, ...TILE_CENTRES) + inEveryCorner(dots(3.5, [27, 110], [66, 40]))),
  flat('parchment', placed(EIGHT_POINTS, [0, 0], 68)),
  flat('backShade', placed(EIGHT_POINTS, [0, 0], 59)),
  outlined('back', radial('M0,-8C-15,-22 -9,-36 0,-46C9,-36 15,-22 0,-8Z', 8), 'parchment', 1.8),
  outlined('brass', dots(11, [0, 0]), 'backShade', 2),
]

export const BACKS: Record<Theme, Layer[]> = {
  club: BACK,
  midnight: MOON,
  theatre: PLUMES,
  terrace: TILES,
}
