import type { PlayerView } from '@core/engine/shared/view'
import { appealOfPickUp, appealOfPlay } from '../policy/appeal'
import { appealOfLayout, layoutsFor } from '../policy/layouts'
import { throwInOf } from '../policy/playout'
import { isDuel, stageOf } from '../policy/points'
import { byTactics } from '../policy/tactics'
import { type Action, type Choice, countIn, isLaying, type Layout, rankIn } from '../simulator/action'
import type { Contender } from '../simulator/contender'
import { legalActions, playable } from '../simulator/legal'
import type { World } from '../simulator/world'

/** A move worth considering, and how many points it lies behind the one that rules of thumb like best. */
export interface Candidate<Kind extends Choice = Choice> {
  choice: Kind
  doubt: number
}

/** At a fuller table the layout is most of the skill, and rules of thumb often miss the best. */
const MOST_LAYOUTS = { duel: 6, crowd: 14 }
/** For a move that rules of thumb put second without giving it points. */
const SECOND_THOUGHT = 40

/** A seat's moves, the least doubtful first. */
export function candidatesFor(world: World, { own }: PlayerView): Candidate[] {
  const player = world.player(own.seat)
  const actions = actionCandidates(world, player)
  if (!own.offer.arrange) return actions

  // Any other move settles for the present layout, so it carries that layout's doubt as well as its own.
  const present = player.faceUp.list()
  const layouts = layoutsFor(world, player).slice(0, MOST_LAYOUTS[isDuel(world) ? 'duel' : 'crowd'])
  const appeal = (layout: Layout): number => appealOfLayout(world, layout)
  const top = Math.max(...[...layouts, ...(actions.length > 0 ? [present] : [])].map(appeal))
  return byDoubt<Choice>([
    ...actions.map(({ choice, doubt }) => ({ choice, doubt: doubt + top - appeal(present) })),
    ...layouts
      .filter((layout) => actions.length === 0 || String(layout) !== String(present))
      .map((layout) => ({ choice: layout, doubt: top - appeal(layout) })),
  ])
}

/** The same without layouts. */
export function actionCandidates(world: World, player: Contender): Candidate<Action>[] {
  const actions = legalActions(world, player)
  if (actions.length === 0) return []
  if (player !== world.turn) return favouring(throwInOf(world, player), actions)
  if (!playable(world)) return favouring(byTactics(world), actions)

  const next = world.after(player)
  const stage = stageOf(world, next)
  const appeal = (action: Action): number =>
    isLaying(action)
      ? appealOfPlay(world, stage, next, rankIn(action), countIn(action))
      : appealOfPickUp(world, stage) - SECOND_THOUGHT * countIn(action)
  const favourite = byTactics(world)
  const doubt = (action: Action): number =>
    action === favourite ? 0 : Math.max(1, appeal(favourite) - appeal(action))
  return byDoubt(actions.map((choice) => ({ choice, doubt: doubt(choice) })))
}

function favouring(favourite: Action, actions: Action[]): Candidate<Action>[] {
  return byDoubt(actions.map((choice) => ({ choice, doubt: choice === favourite ? 0 : SECOND_THOUGHT })))
}

function byDoubt<Kind extends Choice>(candidates: Candidate<Kind>[]): Candidate<Kind>[] {
  return candidates.sort((a, b) => a.doubt - b.doubt)
}
