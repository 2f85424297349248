import { type Action, laying, PICK_UP, picking } from '../simulator/action'
import { mayPickUpByChoice, mostOf, opponentsIn, playable } from '../simulator/legal'
import { has, leastOf, only, type RankSet, sizeOf, withoutLeast } from '../simulator/ranks'
import { isDuel, type World } from '../simulator/world'
import { knownRanksOf, scorePickUp, pointsIn, scorePlay } from './move-scores'
import { normalAction, withFewestCards } from './normal-policy'

/** After this many moves without progress, the heuristics are going round in circles and Normal's policy takes over. */
export const STALL_MOVES = 24
/** A whole number, so that scores stay whole. */
const WORST_SCORE = -1_000_000

/**
 * The move with the highest heuristic score. With more than two players a block mostly helps a third, and no
 * heuristic measured better than Normal's policy.
 */
export function heuristicAction(world: World): Action {
  const ranks = playable(world)
  if (!ranks) return world.picking ? bestPick(world) : normalAction(world)
  const shedding = world.book.notLast ? playAgainstStranding(world, ranks) : null
  if (shedding !== null) return shedding
  if (!isDuel(world) || world.movesWithoutProgress > STALL_MOVES) return normalAction(world)

  const { book, turn } = world
  const mayPickUp = mayPickUpByChoice(world)
  const next = world.after(turn)
  const points = pointsIn(world, next)
  let best = PICK_UP
  let bestScore = mayPickUp ? scorePickUp(world, points) : WORST_SCORE
  for (let rest = ranks; rest; rest = withoutLeast(rest)) {
    const rank = leastOf(rest)
    let count = mostOf(world, rank)
    if (!mayPickUp && ranks === only(rank) && (count === 1 || !has(book.precious, rank)))
      return laying(rank, count)
    // The whole set, and then one card of it if the rest is worth keeping.
    for (;;) {
      const score = scorePlay(world, points, next, rank, count)
      // All ones if the play is better, which spares a branch.
      const ifBetter = (bestScore - score) >> 31
      best ^= (best ^ laying(rank, count)) & ifBetter
      bestScore ^= (bestScore ^ score) & ifBetter
      if (count === 1 || !has(book.precious, rank)) break
      count = 1
    }
  }
  return best
}

/**
 * The pile goes to whoever is nearest to going out. So does the turn, but a turn is a favour to someone who is
 * known to have an answer: failing anyone else, it goes to whoever has most cards.
 */
function bestPick(world: World): Action {
  const opponents = opponentsIn(world)
  const stoppable = opponents.filter(
    (player) => world.picking === 'give' || !(knownRanksOf(player) & world.pile.fitting),
  )
  if (stoppable.length > 0) return picking(withFewestCards(stoppable).seat)
  return picking(opponents.reduce((best, player) => (player.cardCount > best.cardCount ? player : best)).seat)
}

/** A play that sheds a rank which nobody may go out on, while there is still one other rank to go out on. */
function playAgainstStranding({ book, turn }: World, playable: RankSet): Action | null {
  const risky = playable & book.notLast
  if (!risky || turn.faceDownCount > 0 || sizeOf(turn.hand.ranks & ~book.notLast) !== 1) return null
  return laying(leastOf(risky), turn.hand.count(leastOf(risky)))
}
