import { type Player, STILL_IN } from '../simulator/player'
import { isDuel, type World } from '../simulator/world'

/** What each further move of the game costs a searcher, as a share of a win. */
const COST = {
  usual: 0.0005,
  inStandoff: 0.012,
  /** With three or more players, when others deviate from Normal too, everyone's delays add up. */
  amongDeviating: 0.004,
  /** And while there is a deck, they would all pick up good piles and leave it undrawn. */
  amongDeviatingWithDeck: 0.01,
  /** Added for every move in a row that has made no progress. */
  whenIdle: 0.0001,
}

const SMALL_TABLE = 4

/** Two players who both block can keep each other from finishing, and the one behind gains by it. */
export function isStandoff(world: World, searcher: Player): boolean {
  return isDuel(world) && !world.after(searcher).playsLikeNormal
}

export function moveCost(world: World, searcher: Player): number {
  return (baseCost(world, searcher) + COST.whenIdle * world.movesWithoutProgress) * discount(world)
}

/**
 * At a big table a round takes more moves, each player's chance of winning is smaller, and nobody can hold everyone
 * up. At the full cost a searcher would sooner let another player go out than play on.
 */
function discount({ playersIn }: World): number {
  return Math.min(1, SMALL_TABLE / playersIn) ** 3
}

function baseCost(world: World, searcher: Player): number {
  if (isDuel(world)) return isStandoff(world, searcher) ? COST.inStandoff : COST.usual
  const othersDeviate = world.players.some((player) => player !== searcher && player.hasDeviated)
  if (!othersDeviate) return COST.usual
  return world.deckSize > 0 ? COST.amongDeviatingWithDeck : COST.amongDeviating
}

/** Winning counts most. Where play goes on after that, so does keeping clear of last place. */
export function rewardFor({ book, players }: World, { place }: Player): number {
  if (place === 0) return 1
  if (place === STILL_IN || book.options.ending === 'firstOut') return 0
  return 0.5 * (1 - place / (players.length - 1))
}
