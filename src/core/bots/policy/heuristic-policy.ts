import { type Action, laying, PICK_UP, picking } from '../simulator/action'
import { mayPickUpByChoice, mostOf, opponentsIn, playable } from '../simulator/legal'
import { has, leastOf, type RankSet, sizeOf, withoutLeast } from '../simulator/ranks'
import { isDuel, type World } from '../simulator/world'
import { knownRanksOf, scorePickUp, scorePlay, stageOf } from './move-scores'
import { normalAction, withFewestCards } from './normal-policy'

/** After this many moves without progress, the heuristics are going round in circles and Normal's policy takes over. */
export const STALL_MOVES = 24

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

  const mayPickUp = mayPickUpByChoice(world)
  const isForced = !mayPickUp && !withoutLeast(ranks) && mostOf(world, leastOf(ranks)) === 1
  if (isForced) return laying(leastOf(ranks), 1)

  const next = world.after(world.turn)
  const stage = stageOf(world, next)
  let best = PICK_UP
  let bestScore = mayPickUp ? scorePickUp(world, stage) : -Infinity
  for (let rest = ranks; rest; rest = withoutLeast(rest)) {
    const rank = leastOf(rest)
    // The whole set, and then one card of it if the rest is worth keeping.
    const maySplit = has(world.book.precious, rank)
    for (let count = mostOf(world, rank); count > 0; count = maySplit && count > 1 ? 1 : 0) {
      const score = scorePlay(world, stage, next, rank, count)
      if (score > bestScore) {
        best = laying(rank, count)
        bestScore = score
      }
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
