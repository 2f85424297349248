import type { PlayerView } from '@core/engine/shared/view'
import { heuristicAction } from '../policy/heuristic-policy'
import { layoutsFor, scoreLayout } from '../policy/layouts'
import { scorePickUp, scorePlay } from '../policy/move-scores'
import { throwInOf } from '../policy/playout'
import { isDuel, stageOf } from '../policy/points'
import { type Action, type Choice, countIn, isLaying, type Layout, rankIn } from '../simulator/action'
import { legalActions, playable } from '../simulator/legal'
import type { Player } from '../simulator/player'
import type { World } from '../simulator/world'

/** A move worth considering, and how many points it lies behind the one that rules of thumb like best. */
export interface Candidate<Kind extends Choice = Choice> {
  choice: Kind
  priorGap: number
}

/** At a fuller table the layout is most of the skill, and rules of thumb often miss the best. */
const MOST_LAYOUTS = { duel: 6, multiplayer: 14 }
/** For a move that rules of thumb put second without giving it points. */
const DEFAULT_GAP = 40

/** A seat's moves, the least doubtful first. */
export function candidatesFor(world: World, { own }: PlayerView): Candidate[] {
  const player = world.player(own.seat)
  const actions = actionCandidates(world, player)
  if (!own.offer.arrange) return actions

  // Any other move settles for the present layout, so it carries that layout's doubt as well as its own.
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
  const stage = stageOf(world, next)
  const score = (action: Action): number =>
    isLaying(action)
      ? scorePlay(world, stage, next, rankIn(action), countIn(action))
      : scorePickUp(world, stage) - DEFAULT_GAP * countIn(action)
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
