import type { Move } from '@core/engine/shared/moves'

/** A remark on the position, with the move that it advises. */
export interface Note {
  text: string
  move?: Move
  /** It cannot be closed. */
  fixed?: boolean
}
