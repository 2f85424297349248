import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PlayerView } from '@core/engine/shared/view'
import { heuristicAction, STALL_MOVES } from '../policy/heuristic-policy'
import { layoutsFor, scoreLayout } from '../policy/layouts'
import { scorePickUp, pointsIn, scorePlay } from '../policy/move-scores'
import { throwInOf } from '../policy/playout'
import {
  type Action,
  type Choice,
  countIn,
  isLaying,
  isLayout,
  type Layout,
  rankIn,
} from '../simulator/action'
import { legalActions, playable } from '../simulator/legal'
import type { Player } from '../simulator/player'
import { isDuel, type World } from '../simulator/world'

/**
 * A move worth considering. The heuristic scores are the search's prior, and `priorGap` is how far this move's lies
 * below the best.
 */
export interface Candidate<Kind extends Choice = Choice> {
  choice: Kind
  priorGap: number
}

/** With three or more players the layout is most of the skill, and heuristics often miss the best. */
const MOST_LAYOUTS = { duel: 6, multiplayer: 14 }
/** For a move that heuristics put second without giving it points. */
const DEFAULT_GAP = 40

/** A seat's moves, the best by the prior first. */
export function candidatesFor(world: World, { own }: PlayerView): Candidate[] {
  const player = world.player(own.seat)
  const actions = actionCandidates(world, player)
  if (!own.offer.arrange) return actions

  // Any other move settles for the present layout, so it carries that layout's gap as well as its own.
  const present = player.faceUp.list()
  const layouts = layoutsFor(world, player).slice(0, MOST_LAYOUTS[isDuel(world) ? 'duel' : 'multiplayer'])
  const score = (layout: Layout): number => scoreLayout(world, layout)
  const top = Math.max(...[...layouts, ...(actions.length > 0 ? [present] : [])].map(score))
  return byPriorGap<Choice>([
    ...actions.map(({ choice, priorGap }) => ({ choice, priorGap: priorGap + top - score(present) })),
    ...layouts
      .filter((layout) => actions.length === 0 || String(layout) !== String(present))
      .map((layout) => ({ choice: layout, priorGap: top - score(layout) })),
  ])
}

/** The same without layouts. */
export function actionCandidates(world: World, player: Player): Candidate<Action>[] {
  const actions = legalActions(world, player)
  if (actions.length === 0) return []
  if (player !== world.turn) return favouring(throwInOf(world, player), actions)
  if (!playable(world)) return favouring(heuristicAction(world), actions)

  const next = world.after(player)
  const points = pointsIn(world, next)
  const score = (action: Action): number =>
    isLaying(action)
      ? scorePlay(world, points, next, rankIn(action), countIn(action))
      : scorePickUp(world, points) - DEFAULT_GAP * countIn(action)
  const favourite = heuristicAction(world)
  const priorGap = (action: Action): number =>
    action === favourite ? 0 : Math.max(1, score(favourite) - score(action))
  return byPriorGap(actions.map((choice) => ({ choice, priorGap: priorGap(choice) })))
}

function favouring(favourite: Action, actions: Action[]): Candidate<Action>[] {
  return byPriorGap(actions.map((choice) => ({ choice, priorGap: choice === favourite ? 0 : DEFAULT_GAP })))
}

function byPriorGap<Kind extends Choice>(candidates: Candidate<Kind>[]): Candidate<Kind>[] {
  return candidates.sort((a, b) => a.priorGap - b.priorGap)
}

/** Once a game has stalled, the chance of giving up the search rises to certainty over this many moves. */
const MOVES_UNTIL_CERTAIN = 40
const VARY_ONE_IN = 5

export function isStalled(world: World, random: Random): boolean {
  return random(MOVES_UNTIL_CERTAIN) < world.movesWithoutProgress - STALL_MOVES
}

/**
 * Two searchers can each wait for ever for the other to play, and Normal's policy can go round in circles too. The
 * prior's favourite move, with a random play now and then, ends both kinds of stall.
 */
export function choiceToEndStall(candidates: Candidate[], random: Random): Choice {
  const choices = candidates.map(({ choice }) => choice)
  const plays = choices.filter((choice) => !isLayout(choice) && isLaying(choice))
  return must(plays.length > 0 && random(VARY_ONE_IN) === 0 ? plays[random(plays.length)] : choices[0])
}
