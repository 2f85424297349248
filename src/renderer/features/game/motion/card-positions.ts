import type { Card } from '@core/rules/cards'
import { CARD_HEIGHT } from '../own/hand-layout'

/** Where a card is on the screen: its centre and its width. */
export interface Box {
  x: number
  y: number
  width: number
}

/** A place that cards travel between. Components mark them with `data-spot`, and cards with `data-cards`. */
export type Spot = 'deck' | 'pile' | 'burned' | 'reveal' | `hand-${number}` | `table-${number}`

export interface ShownCard {
  element: HTMLElement
  spot: string
  /** Empty for a card that lies face down. */
  cards: string[]
  box: Box
}

export function boxOf(element: Element): Box {
  const { left, top, width, height } = element.getBoundingClientRect()
  return { x: left + width / 2, y: top + height / 2, width: Math.min(width, height / CARD_HEIGHT) }
}

/** Where everything on the table is at one moment, measured in a single pass. */
export class CardPositions {
  private readonly spots = new Map<string, Box>()
  readonly shownCards: ShownCard[] = []

  constructor(root: HTMLElement | null) {
    for (const holder of root?.querySelectorAll<HTMLElement>('[data-spot]') ?? []) {
      const names = holder.dataset.spot?.split(' ') ?? []
      for (const name of names) this.spots.set(name, boxOf(holder))
      for (const element of holder.querySelectorAll<HTMLElement>('[data-cards]')) {
        const cards = element.dataset.cards?.split(' ').filter(Boolean) ?? []
        this.shownCards.push({ element, spot: names[0] ?? '', cards, box: boxOf(element) })
      }
    }
  }

  at(spot: Spot): ShownCard[] {
    return this.shownCards.filter((shownCard) => shownCard.spot === spot)
  }

  /** The card itself if it can be seen at this spot, and otherwise the spot. */
  find(spot: Spot, card?: Card): Box | undefined {
    return this.at(spot).findLast(({ cards }) => card && cards.includes(card))?.box ?? this.spots.get(spot)
  }
}
