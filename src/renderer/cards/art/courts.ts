import { CHEEKS, eyes, hand, HEAD, NECK, SHOULDERS } from './courts/parts'
import { dots, flat, type Layer, line, lozenges, mirrored, outlined, placed } from './drawing'
import { STAR } from './suits'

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
