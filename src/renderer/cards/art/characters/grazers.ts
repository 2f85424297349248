import { lozenges, mirrored } from '../drawing'
import { mammal } from './beast'
import { doublet, FALLING_COLLAR, jewel } from './clothes'
import { BLUSH, BRASS, CREAM, fill, GREEN, INK, inked, IVORY, oval, SCARLET, SOOT, stroke } from './shapes'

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
