import { type Action, laying, picking } from '../simulator/action'
import { opponentsIn } from '../simulator/legal'
import { leastOf, type RankSet, sizeOf } from '../simulator/ranks'
import type { World } from '../simulator/world'
import { knownRanksOf } from './move-scores'
import { withFewestCards } from './normal-policy'

/**
 * The pile goes to whoever is nearest to going out. So does the turn, but a turn is a favour to someone who is
 * known to have an answer: failing anyone else, it goes to whoever has most cards.
 */
export function bestPick(world: World): Action {
  const opponents = opponentsIn(world)
  const stoppable = opponents.filter(
    (player) => world.picking === 'give' || !(knownRanksOf(player) & world.pile.fitting),
  )
  if (stoppable.length > 0) return picking(withFewestCards(stoppable).seat)
  return picking(opponents.reduce((best, player) => (player.cardCount > best.cardCount ? player : best)).seat)
}

/** A play that sheds a rank which nobody may go out on, while there is still one other rank to go out on. */
export function playAgainstStranding({ book, turn }: World, playable: RankSet): Action | null {
  const risky = playable & book.notLast
  if (!risky || turn.faceDownCount > 0 || sizeOf(turn.hand.ranks & ~book.notLast) !== 1) return null
  return laying(leastOf(risky), turn.hand.count(leastOf(risky)))
}
