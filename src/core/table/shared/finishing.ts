/** Seats in their order of finishing. Whoever walked out while holding cards is last, whatever a bot made of them. */
export function finishingOrder(places: number[], walkedOut: number[]): number[] {
  return places.toSorted((a, b) => Number(walkedOut.includes(a)) - Number(walkedOut.includes(b)))
}
