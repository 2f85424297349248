import { type Layer, mapPoints, mirrored, placed, type Vertex } from '../drawing'
import { type Eyes, eyesOf, type Mood } from './eyes'
import type { Figure } from './figure'
import { fill, INK, inked, IVORY, moved, oval, paired, stroke, tint, turn, WINE } from './shapes'

/** An animal seen from the front. `head` and `ear` are the right-hand half. */
interface Mammal extends Omit<Figure, 'head'> {
  fur: string
  head: string
  ear: Layer[]
  earRoot: Vertex
  behind?: Layer[]
  markings: Layer[]
  eyes: Eyes
  nose: [y: number, size: number, colour: string]
  /** Where the lips meet. */
  mouth: number
  hasBuckTeeth?: boolean
  inFront?: Layer[]
}

const EARS: Partial<Record<Mood, number>> = { happy: -3, shocked: -9, sad: 32, angry: 17 }
const TONGUE = '#ee7f80'
const NOSE = mirrored('M0,-.6C.6,-.6 1,-.5 1,-.15C1,.25 .35,.7 0,.7')

const MOUTHS: Record<Mood, Layer[]> = {
  neutral: [stroke(INK, 1.3, mirrored('M0,0C2,3 6,3 8,0'))],
  happy: [
    inked(WINE, mirrored('M0,0C3,2 7,1.5 10,-1.5C8,5 4,7.5 0,7.5')),
    fill(TONGUE, oval([0, 5.2], 3.6, 1.7)),
  ],
  laughing: [
    inked(WINE, mirrored('M0,-.5C4,1 8,0 11.5,-2.5C11,7 6,12 0,12')),
    fill(TONGUE, oval([0, 8.4], 5.2, 3)),
    fill(IVORY, mirrored('M0,.1C4,1.6 7,.8 9.6,-.5L9,2Q4,3.6 0,2.8')),
  ],
  smug: [
    inked(IVORY, 'M0,1.6Q6,1.6 10,-2.6Q8,5.4 0,1.6Z', 1),
    stroke(INK, 1.4, 'M-6.5,1.6Q-2,2.6 0,0M8.6,-4Q11,-3.6 11.6,-1.4'),
  ],
  shocked: [inked(WINE, oval([0, 5.4], 4.4, 5.6)), fill(TONGUE, oval([0, 8.6], 2.6, 1.7))],
  sad: [stroke(INK, 1.6, mirrored('M0,.6Q5,.6 7.4,5.6')), stroke(INK, 0.9, 'M-2,5Q0,4 2,5')],
  angry: [
    inked(IVORY, mirrored('M0,.4C5,-.4 9,0 9.4,5.4Q9,7.6 6,6.8Q3,6 0,6')),
    stroke(INK, 0.8, mirrored('M0,4.6L2.2,1.6 4.4,5 6.4,2.2 8.6,5.6')),
  ],
}
const BUCK_TEETH = inked(IVORY, mirrored('M0,0L2.8,1.4 2.6,5.4 0,5.4Z'), 0.8)

export function mammal({ fur, head, ear, earRoot, eyes, nose, mouth, ...parts }: Mammal): Figure {
  const [noseY, noseSize, noseColour] = nose
  const shade = tint(INK, 0.13, head + mapPoints(head, (x, y) => [x * 0.85, y]))
  const lips = (mood: Mood): Layer[] =>
    parts.hasBuckTeeth && mood !== 'angry' && mood !== 'sad' ? [...MOUTHS[mood], BUCK_TEETH] : MOUTHS[mood]
  return {
    backdrop: parts.backdrop,
    clothes: parts.clothes,
    head: (mood) => [
      ...paired(moved(ear, turn(earRoot, EARS[mood] ?? 0))),
      ...(parts.behind ?? []),
      fill(fur, mirrored(head)),
      ...parts.markings,
      { ...shade, 'fill-rule': 'evenodd' },
      stroke(INK, 1.3, mirrored(head)),
      stroke(INK, 1.2, `M0,${noseY}L0,${mouth}`),
      ...moved(lips(mood), (x, y) => [x, y + mouth]),
      inked(noseColour, placed(NOSE, [0, noseY], noseSize), 0.9),
      tint('#fff', 0.55, oval([-noseSize / 4, noseY - noseSize / 4], noseSize / 3, noseSize / 8)),
      ...(parts.inFront ?? []),
      ...eyesOf(eyes, mood),
    ],
  }
}
