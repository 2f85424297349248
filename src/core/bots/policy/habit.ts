import {
  type Action,
  DRAW,
  FLIP,
  laying,
  type Layout,
  PICK_UP,
  picking,
  pickingUpWith,
} from '../simulator/action'
import type { Contender } from '../simulator/contender'
import { mayDrawWhenStuck, mostOf, opponentsIn, paysFaceUpPenalty, playable } from '../simulator/legal'
import { has, leastOf, type Worth } from '../simulator/ranks'
import type { World } from '../simulator/world'

/** What `normal` would do in turn. */
export function byHabit(world: World): Action {
  const { inPlay } = world.turn
  const ranks = playable(world)
  if (ranks) return layingAsUsual(world, leastOf(ranks))
  if (world.picking !== null) return picking(withFewestCards(opponentsIn(world)).seat)
  if (inPlay.size === 0) return FLIP
  if (mayDrawWhenStuck(world)) return DRAW
  return paysFaceUpPenalty(world) ? pickingUpWith(leastOf(inPlay.ranks)) : PICK_UP
}

/** Every copy of a plain rank, or one wild card. */
export function layingAsUsual(world: World, rank: Worth): Action {
  return laying(rank, has(world.book.plain, rank) ? mostOf(world, rank) : 1)
}

export function withFewestCards(players: Contender[]): Contender {
  return players.reduce((best, player) => (player.cardCount < best.cardCount ? player : best))
}

/** What `normal` would lay face up at set-up. */
export function habitualLayout({ book }: World, { hand, faceUp }: Contender): Layout {
  const owned = faceUp.size === 0 ? hand.list() : [...hand.list(), ...faceUp.list()].sort((a, b) => a - b)
  return owned.slice(-book.options.tableCards)
}
