import type { SeatView } from '@core/engine/shared/view'
import type { Card } from '@core/rules/cards'
import { stacked } from '@core/rules/layout'

/** The face-up cards in each place on the table. They lie as they were laid, where the host says how that was. */
export function faceUpSlots(cards: readonly Card[], places: number, laid?: SeatView['stacks']): Card[][] {
  return laid ?? stacked(cards, places)
}

/** Keys that stay with their cards from move to move, though two decks hold equal ones. */
export function keyed<Item>(items: Item[], name: (item: Item) => string): (Item & { key: string })[] {
  const seen = new Map<string, number>()
  return items.map((item) => {
    const copy = seen.get(name(item)) ?? 0
    seen.set(name(item), copy + 1)
    return { ...item, key: `${name(item)}-${copy}` }
  })
}
