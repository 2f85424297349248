import { dots, type Layer, mirrored, type Vertex } from '../drawing'
import { beads, BUTTONS, crown, doublet, FALLING_COLLAR, jewel, ruff } from './clothes'
import { type Eyes, eyesOf, type Figure, type Mood } from './figure'
import {
  BRASS,
  CLARET,
  CREAM,
  fill,
  GREEN,
  INK,
  inked,
  IVORY,
  moved,
  oval,
  SILVER,
  SOOT,
  stroke,
  tint,
  turn,
  WINE,
} from './shapes'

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

function bird({ backdrop, clothes, head, eyes, hinge, upper, lower, throat }: Bird): Figure {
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

export const MAGPIE = bird({
  backdrop: '#f5d467',
  clothes: [
    ...doublet('#2470b8'),
    inked(IVORY, mirrored('M0,20L17,20 28,27Q19,38 20,52L0,52')),
    inked(
      SOOT,
      'M-27,2L17,2C18,14 21,22 19,27L13,33 10,31 4,38 0,35 -5,38 -9,32 -14,34 -24,26Q-28,16 -27,2Z',
    ),
    beads(BRASS, [-3, 19], 22, 14),
    ...jewel([-3, 39]),
  ],
  head: [
    inked(
      SOOT,
      'M-25,18L-30,17 -28,12 -33,9 -29,5C-34,-16 -22,-32 -3,-32C14,-32 24,-20 24,-6C24,5 20,13 17,18Q-4,28 -25,18Z',
    ),
    fill('#33558f', 'M-26,9C-31,-10 -24,-27 -8,-29C-20,-23 -24,-12 -21,5L-24,2Z'),
    stroke('#35b0a0', 1, 'M-21,11Q-18,15 -15,12M-14,15Q-11,19 -8,16M-6,17Q-3,20 0,17'),
    inked('#1f9a8c', 'M-19,-28C-30,-40 -44,-26 -44,-8L-40,-12 -38,-6 -36,-16 -33,-13Q-30,-25 -19,-28Z', 1),
    stroke(IVORY, 0.7, 'M-22,-29Q-36,-32 -40,-16'),
    inked('#7a48b0', 'M-23,-24C-32,-33 -16,-43 0,-43C14,-44 24,-37 13,-30Z'),
    inked(
      IVORY,
      dots(
        1.9,
        [13, -29],
        [9, -30],
        [5, -30.6],
        [1, -30.8],
        [-3, -30.6],
        [-7, -30.2],
        [-11, -29.4],
        [-15, -28.2],
      ),
      0.6,
    ),
    ...jewel([-21, -26], GREEN),
  ],
  eyes: { at: [-1, -11], apart: 10.4, size: 5.4, iris: '#5c9be0', line: SILVER },
  hinge: [-2, 6],
  upper: [
    inked('#8793a6', 'M0,0Q2,-8 9,-8C21,-8 33,-5 40,2Q22,0 0,0Z'),
    stroke(SILVER, 0.9, 'M12,-5.6Q24,-5 32,-2.6'),
  ],
  lower: [inked('#647084', 'M0,0L36,1C27,6 16,8 7,7Q2,5 0,0Z')],
  throat: 26,
})

export const HERON = bird({
  backdrop: '#5f9c6a',
  clothes: [
    ...doublet('#7d93b2'),
    inked(IVORY, 'M-26,-6C-26,8 -10,10 -11,20L-11,30 9,30C13,16 4,8 -2,-4Z'),
    fill('#c3ccd8', 'M-25,-4C-24,8 -9.4,10 -10.4,20L-10.4,29 -5,29C-1,13 -14,10 -17,-2Z'),
    stroke(SOOT, 1.3, 'M-4,7L-2,10M2,12L3.4,15M-2,13L-1,16M4,18L4.4,21M0,19L0,22'),
    BUTTONS,
    ...ruff([-0.6, 24], 10, 23, 9),
  ],
  head: [
    inked(
      SOOT,
      'M-20,-32C-36,-32 -44,-18 -45,-2C-41,-12 -38,-17 -34,-20C-38,-12 -39,-4 -37,4C-35,-8 -31,-15 -25,-19Z',
      0.8,
    ),
    inked(IVORY, 'M-23,1C-36,-7 -35,-38 -9,-39C8,-39 16,-27 15,-15C14,-5 7,2 -2,3Q-14,5 -23,1Z'),
    fill(SOOT, 'M-31,-13C-33,-28 -25,-39 -9,-39Q2,-39 8,-33C-8,-36 -24,-35 -31,-13Z'),
  ],
  eyes: { at: [-6.6, -19], apart: 9.8, size: 5.2, iris: '#e7b520' },
  hinge: [-8, -3],
  upper: [inked('#f6c242', 'M0,0Q2,-7 9,-7L55,0Z'), stroke(INK, 0.7, 'M14,-3.6L20,-3')],
  lower: [inked('#e59a2c', 'M0,0L53,0 8,5.4Q2,4 0,0Z')],
  throat: 26,
})

export const PUFFIN = bird({
  backdrop: '#c4e2f7',
  clothes: [...doublet(CLARET), BUTTONS, ...ruff([-3, 18], 14, 29, 14)],
  head: [
    inked(SOOT, oval([-5, -6], 31, 31)),
    fill(IVORY, 'M-4,-25C-14,-36 -31,-25 -31,-5C-31,10 -18,20 -2,19C12,18 22,8 22,-7C22,-26 6,-36 -4,-25Z'),
    fill(SILVER, 'M-31,-5C-31,10 -18,20 -2,19L2,15C-14,16 -27,8 -31,-5Z'),
    stroke(INK, 0.8, 'M-21,-12Q-25,-11 -28,-7'),
  ],
  eyes: { at: [-4, -14], apart: 10.6, size: 5.2, iris: '#a8481f' },
  hinge: [-1, 9],
  upper: [
    inked('#ee5a2a', 'M0,0C3,-7 8,-13 14,-15C27,-15 38,-8 42,2Q22,0 0,0Z'),
    inked('#6f7f9c', 'M0,0C3,-7 8,-13 14,-15L16,-15Q19,-8 16,0Z', 0.8),
    stroke(BRASS, 2.2, 'M17.6,-13.2Q20.4,-8 17.6,-1.4'),
    stroke(CLARET, 0.9, 'M25,-12Q28,-6 26,-1M32,-8Q34,-4 33,-.6'),
  ],
  lower: [
    inked('#ee5a2a', 'M0,0L40,1C34,9 22,14 10,13Q3,8 0,0Z'),
    inked('#6f7f9c', 'M0,0L16,0Q17,7 13,13L10,13Q3,8 0,0Z', 0.8),
    stroke(BRASS, 2.2, 'M17.6,1.8Q18,7 15,11.6'),
    inked(BRASS, dots(2.4, [0, 0]), 0.8),
  ],
  throat: 27,
})

const NUTMEG = '#b5723c'

export const WREN = bird({
  backdrop: '#f3e6c0',
  clothes: [
    inked(
      NUTMEG,
      'M-24,26C-37,14 -44,-4 -43,-19Q-42,-24 -38,-23Q-37,-30 -32,-27Q-28,-32 -26,-26C-27,-12 -23,0 -14,10Z',
    ),
    stroke('#5d3626', 1.4, 'M-41,-16L-28,-22M-41,-10L-28,-16M-40,-4L-28,-10M-38,2L-27,-3M-35,9L-26,4'),
    ...doublet('#6b48a8'),
    ...FALLING_COLLAR,
    ...jewel([0, 40], GREEN),
  ],
  head: [
    inked(
      NUTMEG,
      'M2,-26C18,-26 30,-14 30,1C30,17 18,28 2,28Q-13,28 -20,19L-25,19 -24,14 -29,12 -26,7C-28,-12 -16,-26 2,-26Z',
    ),
    fill('#eecd9a', 'M-22,10C-14,2 -6,6 4,4C14,3 22,2 29.2,5C27,19 15,27.4 2,27.4C-10,27.4 -20,21 -22,10Z'),
    tint(INK, 0.12, 'M2,28C22,28 36,8 27,-11C29,8 20,24 2,28Z'),
    stroke(
      '#8a5228',
      1,
      'M-15,13L-13,15 -11,13M-9,19L-7,21 -5,19M0,21L2,23 4,21M9,19L11,21 13,19M-22,-4L-19,-3M-23,1L-19,1',
    ),
    ...crown([2, -25], 0.95),
  ],
  eyes: { at: [5, -5], apart: 11, size: 5.7, iris: '#6b3a1a', brow: CREAM },
  hinge: [3, 9],
  upper: [inked('#e9a23a', 'M0,0Q1,-6 6,-6C12,-5.6 19,-3 24,1Q12,0 0,0Z')],
  lower: [inked(BRASS, 'M0,0L21,.6Q12,5 5,5Q1,4 0,0Z')],
  throat: 15,
})
