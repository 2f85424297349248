import type { Layer, Vertex } from '../drawing'
import { type Eyes, eyesOf, type Mood } from './eyes'
import type { Figure } from './figure'
import { fill, INK, inked, moved, stroke, turn, WINE } from './shapes'

/** A bird with its beak to the right. The beak is drawn about its hinge, shut along y = 0. */
interface Bird extends Omit<Figure, 'head'> {
  head: Layer[]
  eyes: Eyes
  hinge: Vertex
  upper: Layer[]
  lower: Layer[]
  /** How far along the beak the inside of the mouth shows. */
  throat: number
}

/** A beak cannot bend, so it points and opens, in degrees, and the corner of the mouth does the rest. */
const BEAKS: Record<Mood, [point: number, open: number, corner: string]> = {
  neutral: [5, 0, 'M0,0Q-3,0 -5,-2'],
  happy: [0, 15, 'M0,0Q-5,0 -7,-4M-9,-3Q-8,-5 -5.4,-5'],
  laughing: [-3, 34, 'M0,0Q-5,0 -8,-4M-10,-3Q-9,-5 -6.4,-5'],
  smug: [-3, 0, 'M0,0Q-6,1.4 -9,-3.4M-11,-2.4Q-10,-4.6 -7.4,-4.6'],
  shocked: [5, 30, ''],
  sad: [17, 0, 'M0,0Q-5,-1 -8,5'],
  angry: [8, 11, 'M0,0Q-4,-1 -7,3.4M-9,2.4L-5.4,5'],
}

export function bird({ backdrop, clothes, head, eyes, hinge, upper, lower, throat }: Bird): Figure {
  function beak(mood: Mood): Layer[] {
    const [point, open, corner] = BEAKS[mood]
    const towards = (angle: number, length: number): string =>
      turn([0, 0], point + angle)(length, 0)
        .map((value) => value.toFixed(1))
        .join()
    const inside = [
      inked(WINE, `M0,0L${towards(0, throat)}Q${towards(open / 2, throat * 0.7)} ${towards(open, throat)}Z`),
      fill('#ee7f80', `M0,0Q${towards(open * 0.3, throat * 0.7)} ${towards(open, throat * 0.8)}Z`),
    ]
    return [
      ...(corner ? [stroke(eyes.line ?? INK, 1.6, corner)] : []),
      ...(open ? inside : []),
      ...moved(lower, turn([0, 0], point + open)),
      ...moved(upper, turn([0, 0], point)),
    ]
  }

  return {
    backdrop,
    clothes,
    head: (mood) => [
      ...head,
      ...eyesOf(eyes, mood),
      ...moved(beak(mood), (x, y) => [x + hinge[0], y + hinge[1]]),
    ],
  }
}
