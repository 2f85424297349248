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
import { mayDrawWhenStuck, mostOf, opponentsIn, paysFaceUpPenalty, playable } from '../simulator/legal'
import type { Player } from '../simulator/player'
import { has, leastOf, type Worth } from '../simulator/ranks'
import type { World } from '../simulator/world'

/** What `normal` would do in turn. */
export function normalAction(world: World): Action {
  const { inPlay } = world.turn
  const ranks = playable(world)
  if (ranks) return layingAsNormal(world, leastOf(ranks))
  if (world.picking !== null) return picking(withFewestCards(opponentsIn(world)).seat)
  if (inPlay.size === 0) return FLIP
  if (mayDrawWhenStuck(world)) return DRAW
  return paysFaceUpPenalty(world) ? pickingUpWith(leastOf(inPlay.ranks)) : PICK_UP
}

/** Every copy of a plain rank, or one wild card. */
export function layingAsNormal(world: World, rank: Worth): Action {
  return laying(rank, has(world.book.plain, rank) ? mostOf(world, rank) : 1)
}

export function withFewestCards(players: Player[]): Player {
  return players.reduce((best, player) => (player.cardCount < best.cardCount ? player : best))
}

/** What `normal` would lay face up at set-up. */
export function normalLayout({ book }: World, { hand, faceUp }: Player): Layout {
  const owned = faceUp.size === 0 ? hand.list() : [...hand.list(), ...faceUp.list()].sort((a, b) => a - b)
  return owned.slice(-book.options.tableCards)
}
