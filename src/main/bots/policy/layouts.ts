import type { Layout } from '../simulator/action'
import type { Player } from '../simulator/player'
import { has, type Worth } from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'

/** Points for having a card face up rather than in the hand. */
const POINTS = {
  /** For each step up the plain ranks. */
  height: 10,
  wild: 160,
  burn: 150,
  /** A plain card beside another of its rank, since the two go in one move. */
  pair: 10,
  /** A card stacked on its equal covers nothing more, and is missed in the hand: the better, the more. */
  stacked: -10,
  stackedHeight: -6,
  stackedWild: -40,
}

/** Layouts are built from this many ranks more than there are table cards. */
const SPARE_RANKS = 3

/** The promising face-up layouts that a player could make, the most appealing first. */
export function layoutsFor(book: Rulebook, { hand, faceUp }: Player): Layout[] {
  const cards = [...hand.list(), ...faceUp.list()]
  const sets = [...new Set(cards)]
    .map((rank) => cards.filter((card) => card === rank))
    .sort((a, b) => appealOfSet(book, b) - appealOfSet(book, a))
    .slice(0, book.options.tableCards + SPARE_RANKS)

  return layoutsFrom(book, sets, [])
    .map((layout) => ({ layout, appeal: appealOfLayout(book, layout) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ layout }) => layout)
}

export function appealOfLayout(book: Rulebook, layout: Layout): number {
  return layout.reduce(
    (appeal, rank, index) => appeal + appealOfCard(book, rank, layout[index - 1] === rank),
    0,
  )
}

function appealOfSet(book: Rulebook, set: Layout): number {
  return Math.max(appealOfLayout(book, set), appealOfLayout(book, set.slice(0, 1)))
}

function appealOfCard(book: Rulebook, rank: Worth, isCopy: boolean): number {
  const isPlain = has(book.plain, rank)
  if (isCopy && book.options.layout === 'stack') {
    return isPlain ? POINTS.stacked + POINTS.stackedHeight * rank : POINTS.stackedWild
  }
  if (isPlain) return POINTS.height * rank + (isCopy ? POINTS.pair : 0)
  return has(book.burning, rank) ? POINTS.burn : POINTS.wild
}

/** Every legal layout that adds some of each of `sets`, or none, to the sets `chosen` so far. */
function layoutsFrom(book: Rulebook, sets: Layout[], chosen: Layout[]): Layout[] {
  const { layout, tableCards } = book.options
  const cards = chosen.reduce((sum, set) => sum + set.length, 0)
  const room = tableCards - (layout === 'stack' ? chosen.length : cards)
  const [set, ...rest] = sets
  if (!set || room === 0) return cards >= tableCards ? [chosen.flat().sort((a, b) => a - b)] : []

  const layouts = layoutsFrom(book, rest, chosen)
  for (let count = layout === 'stack' ? set.length : Math.min(set.length, room); count > 0; count--) {
    layouts.push(...layoutsFrom(book, rest, [...chosen, set.slice(0, count)]))
  }
  return layouts
}
