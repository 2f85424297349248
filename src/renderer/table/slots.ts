import { type Card, setsOf } from '@shared/cards'

/** Shares face-up cards among the places on the table. Equal ranks stack only when they have to. */
export function faceUpSlots(cards: readonly Card[], places: number): Card[][] {
  if (cards.length <= places) return cards.map((card) => [card])
  const sets = setsOf(cards)
  let spare = places - sets.length
  return sets.flatMap((set) => {
    const alone = Math.max(0, Math.min(spare, set.length - 1))
    spare -= alone
    return [set.slice(alone), ...set.slice(0, alone).map((card) => [card])]
  })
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
