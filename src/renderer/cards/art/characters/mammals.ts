import { dots, type Layer, lozenges, mapPoints, mirrored, placed, type Vertex } from '../drawing'
import { beads, BUTTONS, crown, doublet, FALLING_COLLAR, jewel, ruff } from './clothes'
import { type Eyes, eyesOf, type Figure, type Mood } from './figure'
import {
  BLUSH,
  BRASS,
  CLARET,
  CREAM,
  fill,
  GREEN,
  INK,
  inked,
  IVORY,
  moved,
  NAVY,
  oval,
  paired,
  SCARLET,
  SILVER,
  SOOT,
  stroke,
  tint,
  turn,
  WINE,
} from './shapes'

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

function mammal({ fur, head, ear, earRoot, eyes, nose, mouth, ...parts }: Mammal): Figure {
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

const SANDY = '#c99c6b'

export const HARE = mammal({
  backdrop: '#4a72b8',
  clothes: [...doublet(SCARLET), ...FALLING_COLLAR, ...jewel([0, 41], GREEN)],
  fur: SANDY,
  head: 'M0,-16C10,-16 18,-11 20,-1C21,5 25,8 27,13L24.6,14 26,18C22,27 10,32 0,32',
  ear: [
    inked(SANDY, 'M2,-12C0,-26 5,-40 16,-45C24,-37 22,-21 13,-8Z'),
    fill(SOOT, 'M8,-38.6Q11.6,-43 16,-45Q19.6,-41 20.6,-35Q15,-41 8,-38.6Z'),
    inked(BLUSH, 'M7,-14C6,-23 9,-33 14.6,-38C18,-31 16,-22 11,-13Z', 0.7),
  ],
  earRoot: [8, -11],
  markings: [
    fill(CREAM, mirrored('M0,10C6,9 15,12 15,20C15,28 6,32 0,32') + mirrored(oval([10.8, 1], 6.6, 7.4))),
    stroke('#8a6238', 0.9, mirrored('M0,-13L0,-7M3,-13L2.4,-9')),
  ],
  eyes: { at: [0, 1], apart: 10.8, size: 4.9, iris: '#a8641c' },
  nose: [12.6, 3.5, '#d9807a'],
  mouth: 18,
  hasBuckTeeth: true,
  inFront: [stroke(INK, 0.6, mirrored('M12,15Q22,11 34,12M13,18Q23,17 33,20'))],
})

const DUN = '#b89f80'

export const IBEX = mammal({
  backdrop: '#f2a65e',
  clothes: [
    ...doublet(GREEN),
    inked(IVORY, mirrored('M0,16L16,14C25,17 31,24 31,30C27,41 14,46 0,46')),
    fill(INK, mirrored(lozenges(2.3, [24, 28], [18, 36], [17, 25], [10, 39]))),
  ],
  fur: DUN,
  head: 'M0,-22C10,-22 18,-19 20,-10C22,-2 19,6 16,12C17,22 10,29 0,29',
  ear: [
    inked(DUN, 'M16,-11C23,-16 32,-14 37,-7C31,-1 22,-1 16,-4Z'),
    fill(BLUSH, 'M21,-8Q27,-12 32,-7.4Q26,-4 21,-8Z'),
  ],
  earRoot: [18, -8],
  behind: [
    inked(
      '#6b4a33',
      mirrored('M3,-19C2,-35 14,-45 27,-40C39,-35 47,-22 44,-6C41,-18 35,-27 27,-29C20,-30 16,-25 16,-16Z'),
    ),
    stroke(
      BRASS,
      1.1,
      mirrored(
        'M4.6,-27L15,-23.6M8,-34L17,-27.4M14,-39L20.4,-30M22,-40L24.6,-30.6M30,-37.4L29,-29.6M36,-32.6L33,-26.8M41,-25.6L37.6,-22',
      ),
    ),
    inked('#5a4638', mirrored('M0,24L8,25C9,32 6,38 4,41L3,38 0,46')),
  ],
  markings: [
    fill('#94795c', mirrored('M0,-22L7,-21C3,-12 3,-2 6,8L0,8')),
    fill(CREAM, mirrored('M0,6C8,6 14,9 16,14C16,23 9,29 0,29')),
  ],
  eyes: { at: [0, -5], apart: 11.4, size: 4.8, iris: '#d29a22' },
  nose: [10.4, 4.4, '#54423a'],
  mouth: 16,
  inFront: [
    inked('#5a4638', 'M-7,-21Q-3,-27 1,-26L0,-24Q5,-25 7,-21L4,-17 2,-19 -1,-14 -3,-19 -5,-17Z', 0.9),
  ],
})

const RUSSET = '#e8772e'
const FOX_JAW = 'L32,4 36,9 29,10 31,14C22,16 16,20 11,25C8,28 4,30 0,30'

export const FOX = mammal({
  backdrop: '#4fa39a',
  clothes: [...doublet(NAVY), BUTTONS, ...ruff([0, 17], 12, 29, 15)],
  fur: RUSSET,
  head: `M0,-24C9,-24 18,-22 23,-15C27,-9 30,-3 38,1${FOX_JAW}`,
  ear: [
    inked(RUSSET, 'M5,-20C9,-31 17,-38 26,-40C32,-32 31,-19 23,-8Z'),
    fill(SOOT, 'M16,-35Q21,-39 26,-40Q29.5,-35 29.6,-28Q24,-35 16,-35Z'),
    inked(CREAM, 'M12,-20C15,-26 19,-30 24,-32C27,-26 26,-19 22,-12Z', 0.7),
    stroke(INK, 0.7, 'M18,-20L21,-25M21,-18L23.6,-22'),
  ],
  earRoot: [15, -16],
  markings: [
    fill(IVORY, mirrored(`M0,12L4,10C5,3 11,0 18,1C25,2 31,0 35,-.6L38,1${FOX_JAW}`)),
    stroke('#b5521c', 0.9, mirrored('M0,-21L0,-16M3,-20L2.6,-17M6.4,-3Q4.6,2 4,7')),
    fill(INK, mirrored(dots(0.55, [8, 11], [11, 9.6], [11, 12.4]))),
  ],
  eyes: { at: [0, -6], apart: 12.5, size: 5.1, iris: '#b9741a' },
  nose: [10.5, 4.6, SOOT],
  mouth: 16,
})

const TAWNY = '#dba766'

export const LYNX = mammal({
  backdrop: '#9a7fc8',
  clothes: [
    ...doublet(CLARET),
    inked(CREAM, mirrored('M0,20L17,20Q16,38 0,42')),
    beads(IVORY, [0, 23], 18, 14),
    ...jewel([0, 42], GREEN),
  ],
  fur: TAWNY,
  head: 'M0,-23C11,-23 21,-20 26,-12C29,-7 31,-1 33,5L30,5 31,11 27,11 26,17 22,17C16,24 8,27 0,27',
  ear: [
    inked(SOOT, 'M18,-32C19,-37 19,-41 17,-45C23,-42 24.6,-36 23,-31Z', 0.6),
    inked(TAWNY, 'M6,-19Q12,-30 21,-35C28,-29 29,-18 24,-8Z'),
    fill(SOOT, 'M15,-31L21,-35Q25,-31.6 26.4,-27Q21,-32 15,-31Z'),
    inked(IVORY, 'M13,-19Q16,-25 21,-28Q25,-22 22,-12Z', 0.7),
  ],
  earRoot: [16, -15],
  behind: [
    inked(IVORY, mirrored('M24,-13C33,-7 38,2 40,12L35.6,10C37,17 34,26 28,32L26.6,26 22,30 20,25 10,23Z')),
    fill(SOOT, mirrored('M29,-2Q35,4 35.6,10Q32,4 28,3ZM27,9Q33,16 29.4,28Q28,18 24,14Z')),
  ],
  markings: [
    fill(IVORY, mirrored('M0,4C6,3 14,7 14,14C14,22 7,27 0,27')),
    fill(CREAM, mirrored(dots(7, [12.5, -3.6]))),
    stroke('#6d4424', 1.3, mirrored('M0,-20L0,-13M4,-20L3.4,-15.6M19,-3Q24,-1 26,4M18,4Q21,6 22,10')),
    fill('#6d4424', mirrored(dots(1, [23, -9], [18, 14], [9, -19], [25.6, -4.6]))),
    fill(INK, mirrored(dots(0.55, [6, 9.6], [9, 8.6], [9, 11.4]))),
  ],
  eyes: { at: [0, -5], apart: 12.5, size: 5.3, iris: '#6fa83c' },
  nose: [6.4, 4, BLUSH],
  mouth: 12.6,
})

const UMBER = '#96643e'
const OTTER_JAW = 'C33,9 31,15 26,19C20,25 10,27 0,27'

export const OTTER = mammal({
  backdrop: '#93d6dc',
  clothes: [...doublet(NAVY), ...FALLING_COLLAR, BUTTONS],
  fur: UMBER,
  head: `M0,-26C17,-26 28,-19 31,-5L32,2${OTTER_JAW}`,
  ear: [inked(UMBER, dots(5.8, [30, -12])), fill('#5d3626', dots(2.9, [31, -12.4]))],
  earRoot: [24, -9],
  markings: [
    fill('#ecd3a8', mirrored(`M0,-1C8,-3 11,3 19,3C25,3 29,2 32,2${OTTER_JAW}`)),
    fill(IVORY, mirrored(dots(8, [6.6, 8.4]))),
    fill(INK, mirrored(dots(0.6, [8, 8], [11, 6.4], [11.4, 9.2]))),
  ],
  eyes: { at: [0, -6], apart: 14.5, size: 5, iris: '#5d3626' },
  nose: [3.6, 6.2, SOOT],
  mouth: 11.6,
  inFront: [
    stroke(INK, 0.5, mirrored('M15,7Q27,4 40,7M15,10Q27,10 38,15M15,13Q24,15 32,22')),
    inked(CLARET, 'M-22,-23C-33,-28 -22,-39 -3,-40C14,-41 30,-34 20,-25Z'),
    inked(
      IVORY,
      'M10,-28C8,-40 24,-44 33,-34Q38,-28 35,-21L33,-25 31,-22 29,-28 26,-25 24,-30Q17,-31 10,-28Z',
      0.9,
    ),
    stroke(INK, 0.6, 'M12,-30C16,-38 28,-38 33,-27'),
    inked(BRASS, 'M-22,-24Q-1,-33 21,-25L22,-20.6Q-1,-27.6 -22,-19.6Z', 1),
    ...jewel([11, -27], NAVY),
  ],
})

export const BADGER = mammal({
  backdrop: '#a9cf72',
  clothes: [
    ...doublet(CLARET),
    inked('#8d939c', mirrored('M0,14L26,8 33,22 28,22 28,28 22,27Q14,36 0,37')),
    beads(BRASS, [0, 25], 25, 15),
    ...jewel([0, 42], NAVY),
  ],
  fur: IVORY,
  head: 'M0,-30C12,-30 23,-25 28,-14C31,-7 34,1 36,7L31.6,7 33,12 27,13C21,18 16,21 12,26C9,30 4,31 0,31',
  ear: [inked(IVORY, dots(8, [25, -25])), fill(SOOT, dots(5.4, [24.4, -24]))],
  earRoot: [18, -16],
  markings: [
    fill(SOOT, mirrored('M6,-29.6C14,-28.6 21,-25.6 25,-19.6C28,-7 20,5 9,13C5,8 4.6,-12 6,-29.6Z')),
    stroke('#8d939c', 0.8, mirrored('M26,0L30,3M22,6L26,8.6')),
  ],
  eyes: { at: [0, -7], apart: 14.4, size: 5.5, iris: '#8a5a2c', line: IVORY },
  nose: [11.4, 5.8, SOOT],
  mouth: 18,
})

const SABLE = '#6f4730'
const MARTEN_JAW = 'L27,5 29,9 24,10C17,15 13,26 0,26'

export const MARTEN = mammal({
  backdrop: '#f5b8c0',
  clothes: [
    ...doublet(GREEN),
    inked(SABLE, mirrored('M0,8L20,8 21,28 0,48')),
    fill('#f9c04e', mirrored('M0,12L15,12 17,22 14,22 14,29 11,28C9,36 5,41 0,46')),
    inked(IVORY, mirrored('M21,15L35,18 27,28 29,34 17,37 0,47Q17,33 21,15Z'), 1),
    ...jewel([0, 44]),
  ],
  fur: SABLE,
  head: `M0,-25C12,-25 22,-21 26,-10Q28,-3 31,3${MARTEN_JAW}`,
  ear: [
    inked(CREAM, 'M9,-21C14,-30 24,-36 32,-33C38,-26 34,-13 24,-6Z'),
    fill('#4a2d20', 'M13,-19C17,-26 24,-31 30,-29C33,-23 30,-15 23,-10Z'),
    stroke(CREAM, 0.8, 'M21,-19L25,-24M24,-16L28,-20'),
  ],
  earRoot: [17, -14],
  markings: [
    fill('#ab7b56', mirrored('M0,-11C5,-21 20,-20 23,-8C24,1 17,7 11,9L0,9')),
    fill(CREAM, mirrored('M0,1C5,1 6,5 11,6Q17,8 17.6,15.4C14,21 9,26 0,26')),
    fill(INK, mirrored(dots(0.5, [6.4, 9], [9, 8.4], [9, 10.8]))),
  ],
  eyes: { at: [0, -5], apart: 11.8, size: 5.3, iris: '#5d3018' },
  nose: [6.4, 4.2, SOOT],
  mouth: 12.2,
  inFront: [
    stroke(INK, 0.5, mirrored('M12,11Q23,10 36,13M12,13Q21,14 30,19')),
    inked(SCARLET, 'M4,-27C3,-37 9,-44 19,-44C18,-36 13,-29 4,-27Z', 0.9),
    inked(GREEN, 'M-14,-23C-12,-32 -7,-38 -2,-39C4,-36 8,-31 11,-24Z'),
    inked('#3f9c5c', 'M-19,-21Q-2,-27 12,-30L14,-22Q-2,-24 -19,-21Z', 1),
  ],
})

export const STOAT = mammal({
  backdrop: '#cf4450',
  clothes: [
    inked(IVORY, 'M24,36C36,26 32,12 34,2C35,-4 39,-9 42,-11C48,2 48,26 34,42Z'),
    fill(SOOT, 'M33.3,7C34,-2 37,-7 42,-11Q46,-2 45.6,9L42,6 40,11 37,6Z'),
    ...doublet(NAVY),
    inked(IVORY, mirrored('M0,10L14,10 15,34 0,36')),
    fill(SILVER, 'M-13.6,18L13.6,18 13.8,24Q0,33 -13.8,24Z'),
    inked(IVORY, mirrored('M0,36Q10,34 15,25Q26,27 30,33C24,43 12,47 0,45Z')),
    fill(INK, mirrored(lozenges(2.3, [23, 33], [16, 34], [13, 41]))),
    ...jewel([0, 38], SCARLET),
  ],
  fur: IVORY,
  head: 'M0,-23C13,-23 23,-17 25,-6C27,4 21,11 15,17C11,22 6,25 0,25',
  ear: [inked(IVORY, dots(8.6, [21, -18])), fill(BLUSH, dots(5, [21.4, -18]))],
  earRoot: [14, -9],
  markings: [
    fill('#fad9cc', mirrored(dots(4, [17, 5]))),
    fill(INK, mirrored(dots(0.5, [6, 8], [8.6, 7], [8.6, 9.6]))),
  ],
  eyes: { at: [0, -4], apart: 11.4, size: 5.1, iris: '#3a2c30' },
  nose: [5.6, 3.6, '#e58c8c'],
  mouth: 11.4,
  inFront: [stroke(INK, 0.6, mirrored('M12,9Q22,7 32,9M12,12Q20,12 28,17')), ...crown([0, -22], 1.1)],
})
