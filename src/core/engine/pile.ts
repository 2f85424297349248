import { type Card, heightOf, ofRank, type Rank, rankOf } from '@core/rules/cards'
import type { Options } from '@core/rules/options'
import { barTo, cardThatCounts, isSeeThrough, isWild, traitsOf } from '@core/rules/powers'
import type { Demand } from './shared/view'

/** What the next card must answer, or null if any card will do. */
export function demandOf(options: Options, pile: readonly Card[]): Demand | null {
  const top = cardThatCounts(options, pile)
  if (!top) return null
  const { follow } = traitsOf(options, rankOf(top))
  return follow === 'anything' ? null : { rank: rankOf(top), or: follow === 'lower' ? 'lower' : 'higher' }
}

export function isBarred(options: Options, pile: readonly Card[], rank: Rank): boolean {
  return barTo(options, pile, rank) !== undefined
}

/** Why a rank cannot go on the pile, or null if it fits. */
export function misfit(
  options: Options,
  pile: readonly Card[],
  rank: Rank,
): 'barred' | 'tooLow' | 'tooHigh' | null {
  if (isBarred(options, pile, rank)) return 'barred'
  const demand = demandOf(options, pile)
  if (!demand || isWild(options, rank)) return null
  const rise = heightOf(rank) - heightOf(demand.rank)
  if (demand.or === 'lower') return rise > 0 ? 'tooHigh' : null
  return rise < 0 ? 'tooLow' : null
}

export function fits(options: Options, pile: readonly Card[], card: Card): boolean {
  return misfit(options, pile, rankOf(card)) === null
}

/** The cards on top of the pile that make up this rank's run, with any see-through ones that it goes through. */
export function runOf(options: Options, pile: readonly Card[], rank: Rank): Card[] {
  const goesThrough = options.runsThroughMirrors && !isSeeThrough(options, rank)
  const breaks = (card: Card): boolean =>
    rankOf(card) !== rank && !(goesThrough && isSeeThrough(options, rankOf(card)))
  const above = pile.slice(pile.findLastIndex(breaks) + 1)
  const deepest = above.findIndex((card) => rankOf(card) === rank)
  return deepest < 0 ? [] : above.slice(deepest)
}

export function runLength(options: Options, pile: readonly Card[], rank: Rank): number {
  return ofRank(runOf(options, pile, rank), rank).length
}

/** The ranks that have a run on the pile: the top card's, and perhaps that of the card that counts. */
export function runningRanks(options: Options, pile: readonly Card[]): Rank[] {
  const cards = [pile.at(-1), options.runsThroughMirrors ? cardThatCounts(options, pile) : undefined]
  return [...new Set(cards.flatMap((card) => (card ? rankOf(card) : [])))]
}
