import { dots, flat, type Layer, line, lozenges, mirrored, outlined, placed, radial } from './drawing'
import { STAR } from './suits'

/*
 * A figure stands in an arch 120 wide, with x measured from its nose and y from the top of the card.
 * The arch ends on the slope y = 146 + x / 4, where the upside-down twin begins.
 */
const ARCH = 'M-60,131L-60,72C-60,39 -33,12 0,12C33,12 60,39 60,72L60,161Z'

export const NICHE: Layer[] = [
  flat('parchment', ARCH),
  flat('glow', placed(radial('M0,0L-4,-59.8 4,-59.8Z', 24), [0, 72])),
  line('bronze', 1.6, ARCH),
]

const SHOULDERS = 'M-60,131L-60,126C-57,108 -40,103 -16,96L16,96C40,103 57,108 60,126L60,161Z'

const HEAD: Layer[] = [
  outlined('skin', mirrored('M0,44L19,44 19,66C19,81 10,93 0,93')),
  flat('shade', 'M1,45L18.4,45 18.4,66C18.4,80 10,92 1,92.4C9,88 14,78 14,66C14,56 10,50 1,45Z'),
]

const NECK = outlined('shade', mirrored('M0,80L8,80 9,98 0,108'))

const CHEEKS = flat('blush', mirrored(dots(3.6, [11.5, 76])))

/** The eyes glance sideways by `glance`, which gives a symmetrical face some life. */
function eyes(glance: number): Layer[] {
  return [
    flat('ivory', mirrored('M4,66Q9,60.5 14.5,65.5Q9,69.5 4,66Z')),
    flat('ink', dots(2.2, [-9.2 + glance, 65.3], [9.2 + glance, 65.3])),
    flat('ink', mirrored('M3.6,66.4Q9,58.6 16,65.6Q9,61.6 3.6,66.4Z')),
    line('ink', 0.9, 'M2,66C2,70 4,74 3.6,75.6Q1,78 -2.4,76.4'),
  ]
}

/** A fist round something upright. */
function hand(x: number, y: number): Layer {
  const fist = 'M-4,-7L4,-7Q8,-6 8,0Q8,7 3,7L-4,7Q-7,7 -7,4L-7,-4Q-7,-7 -4,-7ZM-7,-2.4L1,-2.4M-7,2.3L1,2.3'
  return outlined('skin', placed(fist, [x, y]))
}

/** Hides the join between the two halves of a court card. Drawn about the centre of the card. */
export const SASH: Layer[] = [
  outlined('brass', 'M-85,-27L85,15.5 85,27 -85,-15.5Z'),
  flat(
    'suit',
    lozenges(3.6, ...[-76, -64, -52, -40, -28, 28, 40, 52, 64, 76].map((x) => [x, x / 4] as const)),
  ),
  outlined('brass', dots(17, [0, 0])),
  outlined('ivory', dots(13.6, [0, 0]), 'bronze'),
]

export const JACK: Layer[] = [
  outlined('suit', SHOULDERS),
  outlined('trim', 'M-27,99L27,99 24,152 -24,140Z', 'brass', 2),
  flat(
    'brass',
    mirrored('M33,106Q41,116 35,132Q31,118 33,106ZM43,110Q53,119 48,132Q43,122 43,110Z') +
      dots(2.2, [0, 122], [0, 130], [0, 138]),
  ),
  line('brass', 1.3, mirrored('M6,122L17,122M6,130L17,130M6,138L17,138')),
  outlined('hair', mirrored('M0,44L22,44C27,56 25,68 27,74C33,82 27,92 17,89L0,86')),
  line('brass', 0.8, mirrored('M22,60Q22,70 24,77Q27,84 21,85')),
  NECK,
  outlined('ivory', mirrored('M0,105L10,92 25,99 15,116Z')),
  ...HEAD,
  ...eyes(-1.4),
  line('ink', 1.5, 'M-15.5,59.5Q-10,56.6 -4,59.5M4,58.6Q10,54.6 15.5,58'),
  line('lip', 1.2, 'M-2.4,86Q1,87 3.6,85.4'),
  line('ink', 1, 'M-5.6,82.4Q1,84.6 6.6,81'),
  outlined('hair', 'M-20,66Q-24,50 -16,46L19,42Q23,54 19.5,64Q17,54 11,50Q2,56 -14,54Q-18,58 -20,66Z'),
  outlined(
    'ivory',
    'M-13,42C-14,22 -32,12 -50,24C-42,24 -41,27 -40,28L-46,32Q-37,31 -34,35L-38,40Q-26,36 -18,47Z',
  ),
  line('bronze', 0.9, 'M-16,42Q-24,23 -42,22'),
  outlined('suit', 'M-22,48C-28,32 -8,22 10,23C26,23 37,32 33,40Q30,45 21,46Z'),
  line('brass', 1, 'M-6,42Q-4,31 4,26M5,40Q9,31 16,27M15,40Q20,34 26,31'),
  outlined('brass', 'M-23,46Q0,37 22,41L22,48Q0,44 -22,53Z' + dots(5, [-16, 46])),
  flat('suit', lozenges(3, [-16, 46])),
  outlined('brass', 'M46,44L50,44 50,158 46,157Z'),
  outlined(
    'silver',
    'M48,16Q56,32 50,44L46,44Q40,32 48,16ZM50,53Q56,53 59,46Q67,61 59,76Q56,67 50,67ZM46,55L36,60 46,65Z',
  ),
  outlined('suit', 'M48,72L53,87 43,87Z'),
  hand(48, 128),
]

const BLOOM = [47, 76] as const
const PETAL = 'M0,0C-10,-5 -7,-14 0,-14C7,-14 10,-5 0,0Z'

export const QUEEN: Layer[] = [
  outlined('trim', mirrored('M0,110L30,110 46,84Q37,83 37,72Q28,74 24,64L0,64')),
  line('brass', 1, mirrored('M22,106L41,86M20,100L34,77')),
  outlined('suit', SHOULDERS),
  line('brass', 1.3, 'M-54,132Q-53,118 -42,111M-47,134Q-46,122 -38,117M54,159L54,130M30,153L30,130'),
  outlined('hair', mirrored('M0,38C20,38 28,52 26,66C33,76 27,83 30,91C33,101 24,108 14,103L0,100')),
  line('brass', 0.8, mirrored('M22,66C28,76 22,83 25,91Q27,98 21,100')),
  outlined('trim', 'M-21,114L21,114 14,149.5 -14,142.5Z', 'brass', 1.6),
  outlined('brass', mirrored('M0,100L26,99 32,102C28,119 14,128 0,133')),
  outlined('skin', mirrored('M0,84L6.5,84C6,97 12,99 24,101C20,113 10,120 0,125')),
  flat('shade', 'M-6,86L6,86 6.4,94Q0,99 -6.4,94Z'),
  outlined(
    'ivory',
    mirrored(dots(2, [9.5, 100], [7.2, 103.6], [3.9, 106.2])) + dots(2, [0, 107.2]),
    'ink',
    0.6,
  ),
  flat('suit', lozenges(5, [0, 114.5])),
  outlined('skin', mirrored('M0,44L18,46 18,66C18,79 8,91.5 0,91.5')),
  CHEEKS,
  ...eyes(1.2),
  line('ink', 0.9, mirrored('M4,60Q9,56 15,59.4M14.5,65L17,63')),
  flat('lip', mirrored('M0,81.6Q2,79.6 5.6,82.6Q3,86.4 0,86.2')),
  line('wine', 0.6, 'M-5.4,82.6Q0,84 5.4,82.6'),
  outlined('hair', mirrored('M0,47C4,55 15,52 19,68C26,58 22,40 0,40')),
  outlined('brass', mirrored(lozenges(5, [19.5, 80]))),
  outlined('brass', mirrored('M0,17Q8,26 6,35Q9,27 16,25Q19,33 15,38Q20,33 27,34Q26,42 20,48Q10,42 0,42')),
  outlined('ivory', mirrored(dots(2.3, [16.5, 23.5], [28, 33])) + dots(2.6, [0, 17]), 'ink', 0.8),
  flat('suit', lozenges(5.4, [0, 32]) + mirrored(dots(1.7, [11.5, 36], [20, 40.5]))),
  line('bronze', 2.4, 'M47,84Q44,110 46,144'),
  outlined('brass', 'M45,112Q47,98 58,96Q58,109 45,112Z'),
  outlined('lip', placed(radial(PETAL, 5), BLOOM)),
  outlined('ivory', placed(radial(PETAL, 5), BLOOM, -0.55), 'ink', 0.7),
  outlined('brass', dots(3, BLOOM), 'ink', 0.7),
  hand(45, 128),
]

export const KING: Layer[] = [
  outlined('suit', SHOULDERS),
  line(
    'brass',
    1.3,
    'M-54,132C-54,124 -52,119 -48,115M-47,134L-42,121M54,159L54,128M30,153L30,134M36,154L36,130',
  ),
  outlined('trim', 'M-20,100L20,100 20,151 -20,141Z', 'brass', 2),
  line('brass', 1.5, mirrored('M0,131L19,120M0,139L19,128M0,147L19,136')),
  outlined('ivory', mirrored('M14,92C26,95 38,99 47,106C42,119 29,127 14,128Z')),
  flat('ink', mirrored(lozenges(2.8, [29, 103], [38, 109], [28, 115], [20, 121]))),
  outlined('silver', mirrored('M0,46L22,46C28,54 27,62 26,68C32,74 31,80 29,84C34,92 28,99 20,97L0,97')),
  line('ink', 0.7, mirrored('M22,54C25,62 21,68 23,73C28,80 23,84 25,91')),
  ...HEAD,
  outlined('silver', mirrored('M0,80C8,80 15,78 19,68C24,86 20,108 0,123')),
  line('ink', 0.7, mirrored('M0,95L0,115M5,94Q7,104 3.5,113M10,92Q13,100 9,108M15,90Q16.5,94 15,99')),
  flat('lip', 'M-5,85L5,85Q0,92 -5,85Z'),
  outlined('ivory', mirrored('M0,79.5C5,76 9,83 18,80C17,88 6,89 0,83.5')),
  ...eyes(1),
  flat('ink', mirrored('M3,60.5L3.5,58Q10,54 17,59Q10,57.4 3,60.5Z')),
  outlined('suit', mirrored('M0,24C12,24 22,30 21,45L0,45')),
  outlined(
    'brass',
    mirrored('M0,19L7,36 15,25 18,37 29,26 22,46 0,46' + dots(2.6, [15, 24], [29, 25])) + dots(3.2, [0, 18]),
  ),
  outlined('brass', mirrored('M0,43Q12,43 23,45L22,53Q12,51 0,51')),
  flat('suit', lozenges(3.4, [0, 47]) + mirrored(dots(1.7, [8, 47.3], [16, 48.2])) + lozenges(4, [0, 35])),
  outlined('silver', 'M48,22L53,34 52,114 44,114 43,34Z'),
  line('ink', 0.7, 'M48,34L48,114'),
  outlined(
    'brass',
    'M45,118L51,118 51,138 45,138ZM35,110Q48,116 61,110L61,116Q48,122 35,116Z' + dots(4.4, [48, 142]),
  ),
  hand(48, 128),
]

const HORN = 'M2,50C6,26 38,16 50,50C38,40 26,46 21,60Z'

export const JESTER: Layer[] = [
  outlined('suit', SHOULDERS),
  flat('brass', mirrored(lozenges(8, [48, 123], [37, 128])) + lozenges(8, [26, 133], [31.5, 141])),
  outlined('trim', mirrored('M0,46L21,46C28,62 25,84 14,98L0,98')),
  NECK,
  outlined(
    'ivory',
    mirrored('M0,98L12,93Q26,101 42,103Q32,108 24,107Q24,115 25,123Q15,118 9,112Q5,121 0,127'),
  ),
  flat('trim', mirrored('M4,99L11,95Q20,108 24,122Q15,117 9,111Z')),
  ...HEAD,
  CHEEKS,
  ...eyes(1.6),
  line('ink', 1.1, mirrored('M4,59Q10,52.6 15.5,58.6')),
  flat('lip', 'M-7,81.6Q0,84 7,81Q4.6,87.6 0,87.6Q-4.6,87.6 -7,81.6Z'),
  line('ink', 1, 'M-9,80.4Q0,86.4 9,79.6'),
  outlined('trim', 'M-13,46C-12,28 -4,15 14,17C6,22 10,34 13,46Z'),
  outlined('suit', mirrored(HORN)),
  line('brass', 1.1, mirrored('M12,46C18,32 34,28 43,41')),
  outlined('brass', mirrored('M0,46Q12,43 22,49L21,56Q11,49 0,54')),
  outlined(
    'brass',
    mirrored(dots(4.4, [50, 54]) + dots(3.2, [25, 124], [43, 103])) + dots(4, [17, 18]) + dots(3.2, [0, 128]),
  ),
  line('bronze', 2.6, 'M49,88L47,148'),
  flat('suit', placed(STAR, [49, 82], 0.24)),
  hand(47, 130),
]
