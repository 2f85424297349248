import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PlayerView } from '@core/engine/shared/view'
import type { PossibleWorlds } from '../knowledge/possible-worlds'
import { STALL_MOVES } from '../policy/heuristic-policy'
import { layoutsFor } from '../policy/layouts'
import { normalAction } from '../policy/normal-policy'
import type { Choice } from '../simulator/action'
import { legalActions } from '../simulator/legal'
import type { World } from '../simulator/world'
import { ValueNetwork } from '../value/value-network'
import { learnedNetworks } from '../value/weights-file'
import { DuelTree } from './duel-tree'
import { forcedWin } from './forced-win'
import { estimateChoices, Lookahead } from './lookahead'
import { successiveElimination } from './successive-elimination'

/** What a further round costs, as a share of a win. The least only parts moves that are nearly as good. */
const COST = { least: 0.001, most: 0.009 }
/** A round has its least cost at the first of these chances of winning, and its greatest at the second. */
const CHANCE = { likely: 0.75, even: 0.55 }
/** Once a game has stalled, each further move without progress adds this to the score of Normal's move. */
const STALL_BONUS = 0.002
/** The player who is ahead pays for a stall too, and in full once it has gone on for this many moves more. */
const PATIENCE = 60
/** A choice that looks this much worse than the favourite is not searched. */
const HOPELESS = 0.2
/** The budget is in moves judged by the network. */
const SETTINGS = {
  budget: 6000,
  minDeals: 36,
  maxCandidates: 4,
  flatPenalty: 0,
  penaltyPerPoint: 0,
  varianceFloor: 0.02,
}
const MOST_LAYOUTS = 20

/** Master's choice as one of the last two players, or null if it has none. */
export function bestInDuel(worlds: PossibleWorlds, world: World, random: Random): Choice | null {
  const choices = choicesIn(world, worlds.view)
  if (choices.length < 2) return choices[0] ?? null
  return forcedWin(worlds, world) ?? likeliest(choices, worlds, world, random)
}

function choicesIn(world: World, { own }: PlayerView): Choice[] {
  const player = world.player(own.seat)
  const actions = legalActions(world, player)
  if (!own.offer.arrange) return actions
  const present = String(player.faceUp.list())
  const layouts = layoutsFor(world, player).slice(0, MOST_LAYOUTS)
  return [...actions, ...layouts.filter((layout) => actions.length === 0 || String(layout) !== present)]
}

/** While there is a deck, a search finds no more than the network's own estimate does. */
function likeliest(choices: Choice[], worlds: PossibleWorlds, world: World, random: Random): Choice {
  const valueNetwork = new ValueNetwork(learnedNetworks(), world)
  const costShare = costShareAt(
    Math.max(...estimateChoices(choices, worlds, valueNetwork, random).map(({ win }) => win)),
  )
  valueNetwork.cost = COST.least + costShare * (COST.most - COST.least)

  const idle = world.movesWithoutProgress - STALL_MOVES
  const wayOut = idle > 0 && world.turn.seat === worlds.view.own.seat ? normalAction(world) : null
  // An opponent who plays like Normal repeats the same moves for ever, so only Master can end the stall, even when ahead.
  const stallShare = world.after(world.player(worlds.view.own.seat)).hasDeviated
    ? Math.max(costShare, Math.min(1, idle / PATIENCE))
    : 1
  const estimated = estimateChoices(choices, worlds, valueNetwork, random)
    .map(({ choice, score }) => ({
      choice,
      score: score + (choice === wayOut ? stallShare * STALL_BONUS * idle : 0),
    }))
    .sort((a, b) => b.score - a.score)
  const favourite = must(estimated[0])
  if (world.deckSize > 0 || favourite.choice === wayOut) return favourite.choice

  const candidates = estimated
    .map(({ choice, score }) => ({ choice, priorGap: favourite.score - score }))
    .filter(({ priorGap }) => priorGap < HOPELESS)
  return successiveElimination(
    candidates,
    new Lookahead(worlds, valueNetwork, 1, new DuelTree(valueNetwork)),
    SETTINGS,
    random,
  )
}

/** From 0 to 1. It is the player who is behind that gains by stalling, so that is who pays for it. */
function costShareAt(chance: number): number {
  return Math.min(1, Math.max(0, (CHANCE.likely - chance) / (CHANCE.likely - CHANCE.even)))
}
