import { type Card, setsOf, without } from './cards'
import type { Options } from './options'

/** Whether the deal lays cards face up, as opposed to leaving that to the players. */
export const isDealtFaceUp = ({ layout }: Options): boolean => layout === 'dealt' || layout === 'swap'

/** Why these cards cannot be a player's face-up cards, or null if they can. */
export function layoutFault(
  options: Options,
  cards: readonly Card[],
): 'tooFewFaceUp' | 'tooManyFaceUp' | 'tooManyRanks' | null {
  if (cards.length < options.tableCards) return 'tooFewFaceUp'
  if (options.layout === 'stack') return setsOf(cards).length > options.tableCards ? 'tooManyRanks' : null
  return cards.length > options.tableCards ? 'tooManyFaceUp' : null
}

/** Shares face-up cards among the places on the table. Every place is covered before equal ranks stack. */
export function stacked(cards: readonly Card[], places: number): Card[][] {
  if (cards.length <= places) return cards.map((card) => [card])
  const sets = setsOf(cards)
  let spare = places - sets.length
  return sets.flatMap((set) => {
    const alone = Math.max(0, Math.min(spare, set.length - 1))
    spare -= alone
    return [set.slice(alone), ...set.slice(0, alone).map((card) => [card])]
  })
}

/** The stacks once these cards have been taken from them. The rest stay together. */
export function stacksWithout(stacks: readonly Card[][], taken: readonly Card[]): Card[][] {
  let due = taken
  return stacks
    .map((stack) => {
      const rest = without(stack, due)
      due = without(due, stack)
      return rest
    })
    .filter((stack) => stack.length > 0)
}
