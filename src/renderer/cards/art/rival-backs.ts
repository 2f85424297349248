import type { Character } from '@core/party/shared/characters'
import { FRAME, GROUND } from './back'
import { backdropOf, headOf } from './characters'
import { fill, stroke } from './characters/shapes'
import { dots, type Layer, line, lozenges, mirrored, placed, radial, type Vertex } from './drawing'

/** A ground, and a motif from -1 to 1 each way that is repeated over it in the character's own colour. */
interface Design {
  ground: string
  motif: string
  isSolid?: boolean
}

const DESIGNS: Record<Character, Design> = {
  // Ripples
  otter: { ground: '#14506b', motif: 'M-1,-.3Q-.5,-.9 0,-.3Q.5,.3 1,-.3M-1,.4Q-.5,-.2 0,.4Q.5,1 1,.4' },
  // Clover
  hare: {
    ground: '#2f6135',
    motif: radial('M0,0C-.9,-.5 -.4,-1.1 0,-.75C.4,-1.1 .9,-.5 0,0Z', 3),
    isSolid: true,
  },
  // Anchors
  puffin: {
    ground: '#1b3566',
    motif: mirrored('M0,-.55L0,.9Q.7,.8 .8,.2M0,-.3L.4,-.3') + dots(0.2, [0, -0.78]),
  },
  // Sprigs
  wren: { ground: '#6b4423', motif: mirrored('M0,1L0,-.9M0,-.2L.5,-.7M0,.4L.7,-.2') },
  // Jewels
  magpie: { ground: '#23263a', motif: mirrored('M0,-.7L.5,-.7 .9,-.2 0,.9M0,-.2L.9,-.2M0,-.7L.35,-.2 0,.9') },
  // Paw prints
  badger: {
    ground: '#3f4347',
    motif: dots(0.46, [0, 0.4]) + mirrored(dots(0.2, [0.27, -0.5], [0.7, -0.15])),
    isSolid: true,
  },
  // Ermine
  stoat: {
    ground: '#5c1230',
    motif: mirrored('M0,-.4Q.1,.4 .55,.8L.15,.7 0,1Z') + dots(0.16, [0, -0.85], [-0.33, -0.5], [0.33, -0.5]),
    isSolid: true,
  },
  // Firs
  marten: {
    ground: '#16463c',
    motif: mirrored('M0,-1L.5,-.2 .22,-.2 .75,.6 .12,.6 .12,1 0,1Z'),
    isSolid: true,
  },
  // Fish
  heron: { ground: '#35566e', motif: 'M-1,0Q-.3,-.8 .5,-.1L1,-.5 1,.5 .5,.1Q-.3,.8 -1,0Z', isSolid: true },
  // Peaks
  ibex: { ground: '#4a3a6b', motif: 'M-1,.6L-.25,-.7 .25,.15 .5,-.2 1,.6M-.55,-.18L-.25,.05 0,-.25' },
  // Eyes
  lynx: { ground: '#2a1c4d', motif: 'M-1,0Q0,-1 1,0Q0,1 -1,0Z' + lozenges(0.32, [0, 0]) },
  // Crowns
  fox: { ground: '#8a2c0d', motif: mirrored('M0,-.8L.4,0 .95,-.5 .7,.7 0,.7Z'), isSolid: true },
}

const MEDALLION = 58

/** Staggered rows, clear of the frame and of the medallion. */
const SPOTS = [-102, -76, -50, -25, 0, 25, 50, 76, 102]
  .flatMap((y, row) => (row % 2 ? [-42, 0, 42] : [-63, -21, 21, 63]).map((x): Vertex => [x, y]))
  .filter(([x, y]) => Math.hypot(x, y) > MEDALLION + 16)

/** The back that beating this character on the ladder earns. */
export function backOf(character: Character): Layer[] {
  const { ground, motif, isSolid } = DESIGNS[character]
  const colour = backdropOf(character)
  const pattern = SPOTS.map((spot) => placed(motif, spot, 12.5)).join('')
  return [
    fill(ground, GROUND.d),
    isSolid ? fill(colour, pattern) : stroke(colour, 2.4, pattern),
    line('brass', 2.4, FRAME),
    { ...line('brass', 5, dots(MEDALLION, [0, 0])), fill: colour },
    line('brass', 1.2, dots(MEDALLION + 8, [0, 0])),
    ...headOf(character).map((layer) => ({ ...layer, transform: 'translate(0 8) scale(1.15)' })),
  ]
}
