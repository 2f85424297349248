import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import { STALL_MOVES } from '../policy/heuristic-policy'
import { type Choice, isLaying, isLayout } from '../simulator/action'
import type { World } from '../simulator/world'
import type { Candidate } from './candidates'

/** Once patience has run out, the chance of just playing on rises to certainty over this many moves. */
const MOVES_UNTIL_CERTAIN = 40
const VARY_ONE_IN = 5

export function isStalled(world: World, random: Random): boolean {
  return random(MOVES_UNTIL_CERTAIN) < world.movesWithoutProgress - STALL_MOVES
}

/**
 * Two searchers can each wait for ever for the other to give way, and habit can go round in circles
 * too. The plain move, with some other play now and then, ends both.
 */
export function choiceToEndStall(candidates: Candidate[], random: Random): Choice {
  const choices = candidates.map(({ choice }) => choice)
  const plays = choices.filter((choice) => !isLayout(choice) && isLaying(choice))
  return must(plays.length > 0 && random(VARY_ONE_IN) === 0 ? plays[random(plays.length)] : choices[0])
}
