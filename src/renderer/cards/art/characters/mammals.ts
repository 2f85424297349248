import { dots, lozenges, mirrored } from '../drawing'
import { mammal } from './beast'
import { beads, BUTTONS, crown, doublet, FALLING_COLLAR, jewel } from './clothes'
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
  NAVY,
  SCARLET,
  SILVER,
  SOOT,
  stroke,
} from './shapes'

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
