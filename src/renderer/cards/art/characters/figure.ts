import type { Layer } from '../drawing'
import type { Mood } from './eyes'

export interface Figure {
  /** Each has its own colour, which is most of what tells them apart when they are tiny. */
  backdrop: string
  clothes: Layer[]
  head: (mood: Mood) => Layer[]
}
