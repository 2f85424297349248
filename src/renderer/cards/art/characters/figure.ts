import type { Expression } from '@core/party/shared/characters'
import { dots, type Layer, placed, type Vertex } from '../drawing'
import { fill, INK, inked, IVORY, oval, stroke, tint } from './shapes'

export type Mood = Expression | 'neutral'

/** The drawing of one character, whose head changes with its mood. */
export interface Figure {
  /** Each has its own colour, which is most of what tells them apart when they are tiny. */
  backdrop: string
  clothes: Layer[]
  head: (mood: Mood) => Layer[]
}

export interface Eyes {
  /** Midway between the two. */
  at: Vertex
  /** From there to the centre of each. */
  apart: number
  size: number
  iris: string
  /** For brows and shut eyes, where ink would not show. */
  line?: string
  brow?: string
}

/** Measured in eyes, for the one on the right. A lid has a height, and a slope down towards the ear. */
interface Look {
  brow: string
  shut?: string
  lid?: [height: number, slope: number]
  gaze?: Vertex
  iris?: number
  browWidth?: number
  wide?: number
}

const LOOKS: Record<Mood, Look> = {
  neutral: { brow: 'M-.5,-1.75Q.2,-2.1 .9,-1.6', lid: [-1, 0], gaze: [0.1, 0], iris: 0.8, browWidth: 1.2 },
  happy: { brow: 'M-.6,-1.6Q.2,-2.2 1,-1.5', shut: 'M-.95,.35C-.7,-1 .7,-1 1,.4' },
  laughing: { brow: 'M-.7,-1.8Q.2,-2.2 1,-1.5', shut: 'M.9,-.8L-.8,.05 1,.55' },
  smug: { brow: 'M-.8,-1.3Q.3,-2.5 1.1,-1.5', lid: [-0.15, -0.05], gaze: [-0.35, 0.12] },
  shocked: { brow: 'M-.7,-2Q.2,-2.7 1.1,-1.8', iris: 0.3, wide: 1.25 },
  sad: { brow: 'M-.9,-1.9Q0,-1.2 1.2,-1.05', lid: [-0.62, 0.42], gaze: [-0.02, 0.2], iris: 0.82 },
  angry: { brow: 'M-1.15,-.35L1.15,-1.5', lid: [-0.38, -0.48], gaze: [0, 0.1], iris: 0.56, browWidth: 2.6 },
}
const LOWERED_BROW = 'M-.8,-.85L1,-1.05'
const DROP = 'M0,-1.5C.5,-.7 1,-.2 1,.4C1,1.7 -1,1.7 -1,.4C-1,-.2 -.5,-.7 0,-1.5Z'
const SIDES = [-1, 1]

const drop = (at: Vertex, size: number): Layer => inked('#a9e0f7', placed(DROP, at, size), 0.7)

function eye({ at, apart, size, iris, line = INK, brow = line }: Eyes, mood: Mood, side: number): Layer[] {
  const { shut, lid: [height, slope] = [-2, 0], gaze: [gx, gy] = [0, 0], wide = 1, ...look } = LOOKS[mood]
  const radius = look.iris ?? 0.76
  const point = (x: number, y: number): string =>
    `${(at[0] + side * apart + x * size).toFixed(2)},${(at[1] + y * size).toFixed(2)}`
  const sided = (d: string): string =>
    d.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x: string, y: string) => point(side * Number(x), Number(y)))

  /** The points of an oval, with whatever the lid hides pressed down onto it, since there are no clip paths. */
  const underLid = (x: number, y: number, r: number): string[] =>
    Array.from({ length: 33 }, (_, step) => {
      const across = x - r * Math.cos((step * Math.PI) / 16)
      const down = y - 1.1 * r * Math.sin((step * Math.PI) / 16)
      return point(across, Math.max(down, height + slope * side * across))
    })
  const disc = (x: number, y: number, r: number): string => `M${underLid(x, y, r).join(' ')}Z`

  const browPath = sided(mood === 'smug' && side < 0 ? LOWERED_BROW : look.brow)
  const browLayer = stroke(brow, look.browWidth ?? 1.6, browPath)
  if (shut) return [stroke(line, 2.2, sided(shut)), browLayer]
  return [
    inked(IVORY, disc(0, 0, wide), 0.9),
    fill(iris, disc(gx, gy, radius)),
    fill(INK, disc(gx, gy, radius * 0.7)),
    fill('#fff', disc(gx - radius * 0.35, gy - radius * 0.35, radius * 0.3)),
    stroke(INK, 1.6, `M${underLid(0, 0, wide).slice(0, 17).join(' ')}`),
    browLayer,
  ]
}

/** Blushes, tears and sweat. */
function signs({ at: [x, y], apart, size }: Eyes, mood: Mood): Layer[] {
  const beside = (side: number, out: number, down: number): Vertex => [
    x + side * (apart + out * size),
    y + down * size,
  ]
  const cheeks = SIDES.map((side) => oval(beside(side, 0.8, 1.6), size * 0.9, size * 0.55)).join('')
  if (mood === 'happy') return [tint('#f4776e', 0.7, cheeks)]
  if (mood === 'laughing') return SIDES.map((side) => drop(beside(side, 1.6, 1.2), 2.1))
  if (mood === 'sad') return [drop(beside(-1, 0.6, 2), 2.9), fill('#fff', dots(0.7, beside(-1, 0.75, 2.2)))]
  if (mood === 'shocked') return [drop(beside(1, 2, -1.6), 2.6)]
  return mood === 'angry' ? [tint('#e5322d', 0.6, cheeks)] : []
}

export function eyesOf(eyes: Eyes, mood: Mood): Layer[] {
  return [...signs(eyes, mood), ...SIDES.flatMap((side) => eye(eyes, mood, side))]
}
