import type { Layout } from '../simulator/action'
import type { Player } from '../simulator/player'
import { has, type Worth } from '../simulator/ranks'
import type { Rulebook } from '../simulator/rulebook'
import { isDuel, type World } from '../simulator/world'

/**
 * Points for having a card face up rather than in the hand: first in a duel, then with three or more players.
 * A duel is won by having a card that fits. A larger table is won by going out in the fewest turns.
 */
// prettier-ignore
const POINTS = {
  turn:          [  0,-110], // for each rank, since it takes a turn to play
  height:        [ 10,   3], // for each step up the plain ranks
  wild:          [160,  60],
  burn:          [150, 104],
  pair:          [ 10,   0], // a plain card beside its equal
  stacked:       [-10,  11], // a plain card on top of its equal, where it covers nothing more
  stackedHeight: [ -6,   2], // and again, for each step up
  stackedWild:   [-40, -55],
} as const

/** Layouts are built from this many ranks more than there are table cards. */
const SPARE_RANKS = 3

/** The promising face-up layouts that a player could make, the highest score first. */
export function layoutsFor(world: World, { hand, faceUp }: Player): Layout[] {
  const cards = [...hand.list(), ...faceUp.list()]
  const sets = [...new Set(cards)]
    .map((rank) => cards.filter((card) => card === rank))
    .sort((a, b) => scoreSet(world, b) - scoreSet(world, a))
    .slice(0, world.book.options.tableCards + SPARE_RANKS)

  return layoutsFrom(world.book, sets, [])
    .map((layout) => ({ layout, score: scoreLayout(world, layout) }))
    .sort((a, b) => b.score - a.score)
    .map(({ layout }) => layout)
}

export function scoreLayout(world: World, layout: Layout): number {
  return layout.reduce((score, rank, index) => score + scoreCard(world, rank, layout[index - 1] === rank), 0)
}

function scoreSet(world: World, set: Layout): number {
  return Math.max(scoreLayout(world, set), scoreLayout(world, set.slice(0, 1)))
}

function scoreCard(world: World, rank: Worth, isCopy: boolean): number {
  const { book } = world
  const column = isDuel(world) ? 0 : 1
  const isPlain = has(book.plain, rank)
  if (isCopy && book.options.layout === 'stack') {
    return isPlain ? POINTS.stacked[column] + POINTS.stackedHeight[column] * rank : POINTS.stackedWild[column]
  }
  const turn = isCopy ? 0 : POINTS.turn[column]
  if (isPlain) return turn + POINTS.height[column] * rank + (isCopy ? POINTS.pair[column] : 0)
  return turn + (has(book.burning, rank) ? POINTS.burn[column] : POINTS.wild[column])
}

/** Every legal layout that adds some of each of `sets`, or none, to the sets `chosen` so far. */
function layoutsFrom(book: Rulebook, sets: Layout[], chosen: Layout[]): Layout[] {
  const { layout, tableCards } = book.options
  const cards = chosen.reduce((sum, set) => sum + set.length, 0)
  const room = tableCards - (layout === 'stack' ? chosen.length : cards)
  const [set, ...rest] = sets
  if (!set || room === 0)
    return cards >= tableCards ? [([] as Worth[]).concat(...chosen).sort((a, b) => a - b)] : []

  const layouts = layoutsFrom(book, rest, chosen)
  for (let count = layout === 'stack' ? set.length : Math.min(set.length, room); count > 0; count--) {
    layouts.push(...layoutsFrom(book, rest, [...chosen, set.slice(0, count)]))
  }
  return layouts
}
