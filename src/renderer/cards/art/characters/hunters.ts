import { dots, mirrored } from '../drawing'
import { mammal } from './beast'
import { beads, BUTTONS, doublet, jewel, ruff } from './clothes'
import { BLUSH, CLARET, CREAM, fill, GREEN, INK, inked, IVORY, NAVY, SOOT, stroke } from './shapes'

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
