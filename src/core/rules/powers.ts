import { JOKER_POWERS } from './card-options'
import { type Card, heightOf, JOKER, type Rank, rankOf, RANKS } from './cards'
import type { Options } from './options'
import { type Power, POWERS, type Traits } from './power-table'

export function powersOf({ powers }: Pick<Options, 'powers'>, rank: Rank): Power[] {
  return [powers[rank] ?? (rank === JOKER ? JOKER_POWERS : [])].flat()
}

const TRAITS = new WeakMap<Options['powers'], Record<Rank, Traits>>()

/** What a rank's powers add up to. It is asked for every card of every move, so each set of powers is added up once. */
export function traitsOf(options: Options, rank: Rank): Traits {
  let byRank = TRAITS.get(options.powers)
  if (!byRank) {
    const sum = (each: Rank): Traits =>
      Object.assign({}, ...powersOf(options, each).map((power) => POWERS[power]))
    byRank = Object.fromEntries(RANKS.map((each) => [each, sum(each)])) as Record<Rank, Traits>
    TRAITS.set(options.powers, byRank)
  }
  return byRank[rank]
}

/** A wild rank goes on anything. */
export const isWild = (options: Options, rank: Rank): boolean => traitsOf(options, rank).wild ?? false

/** The next player answers the card beneath a see-through one. */
export const isSeeThrough = (options: Options, rank: Rank): boolean =>
  traitsOf(options, rank).follow === 'beneath'

/** Whether nobody may go out on this rank. */
export const isNotLast = (options: Options, rank: Rank): boolean => options.notLast?.includes(rank) ?? false

/** The order that decides who starts and what they lead: plain ranks rising, then wild ones, jokers last. */
export function leadOrder(options: Options, rank: Rank): number {
  return heightOf(rank) + (isWild(options, rank) ? 100 : 0)
}

/** How much a rank is worth keeping: the lead order, with burn ranks above everything. */
export function worthOf(options: Options, rank: Rank): number {
  return leadOrder(options, rank) + (traitsOf(options, rank).pile === 'burn' ? 100 : 0)
}

/** Least worthy first, so that ranks stay together and wild cards come last. */
export function byWorth(options: Options, cards: readonly Card[]): Card[] {
  const worth = (card: Card): number => worthOf(options, rankOf(card))
  return cards.toSorted((a, b) => worth(a) - worth(b) || (a < b ? -1 : Number(a > b)))
}

/** The top card, looking through see-through ones. */
export function cardThatCounts(options: Options, pile: readonly Card[]): Card | undefined {
  return pile.findLast((card) => !isSeeThrough(options, rankOf(card)))
}

/** The card on the pile that this rank may not go on, if there is one: the very top one, or the one that counts. */
export function barTo(options: Options, pile: readonly Card[], rank: Rank): Card | undefined {
  const bars = options.notOn?.[rank]
  return (
    bars && [pile.at(-1), cardThatCounts(options, pile)].find((card) => card && bars.includes(rankOf(card)))
  )
}
