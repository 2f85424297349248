import type { Zone } from '@core/engine/shared/moves'
import type { Card } from '@core/rules/cards'

/** One thing of the player's own that can be pressed: a card, a stack of one rank, or a face-down card. */
export interface OwnCard {
  key: string
  zone: Zone
  /** Empty for a face-down card. */
  cards: Card[]
  /** Its place in its zone. */
  index: number
}
