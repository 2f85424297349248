import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { PossibleWorlds } from '../knowledge/worlds'
import type { Choice } from '../simulator/action'
import { STILL_IN } from '../simulator/contender'
import type { World } from '../simulator/world'
import { Intuition } from '../value/intuition'
import { learnedWeights } from '../value/learned'
import { candidatesFor } from './candidates'
import type { Evaluator, Payoff } from './evaluator'
import { firstLook, type Hunch } from './first-look'
import { race } from './race'
import { isInRut, wayOutOfRut } from './rut'
import { Tree } from './tree'
import { Trials } from './trials'

/** Expert's race drops a choice long before its budget is spent. This one runs on. The budget is in simulated moves. */
const TERMS = {
  budget: 1_200_000,
  mostDeals: 4000,
  grace: 240,
  field: 14,
  headStart: 0,
  handicap: 0,
  upsets: 100,
}
/** With more players than this the budget shrinks, to keep a decision within five times Expert's time. */
const ROOMY_TABLE = 4
/** A longer race can afford to try more in its tree. */
const CURIOSITY = 0.35
/** How much of Expert's price for a move is paid. */
const HASTE = 0.15
/** How much intuition counts beside the playouts, which are close to the truth only among players of habit. */
const SAY = { amongHabitual: 0.25, amongCrafty: 0.9 }

/** Master's choice while three or more are in, or null if it has none. */
export function bestInCrowd(worlds: PossibleWorlds, world: World, random: Random): Choice | null {
  const candidates = candidatesFor(world, worlds.view)
  if (candidates.length < 2) return candidates[0]?.choice ?? null
  if (isInRut(world, random)) return wayOutOfRut(candidates, random)

  const choices = candidates.map(({ choice }) => choice)
  const looks = firstLook(choices, worlds, new Intuition(learnedWeights(), world), random)
  const trials = new Trials(worlds, Tree.ifUseful(world, { curiosity: CURIOSITY }), HASTE)
  const opinion = new SecondOpinion(trials, looks, sayIn(world, worlds.view.own.seat))
  const budget = TERMS.budget * Math.min(1, ROOMY_TABLE / world.playersIn)
  return race(candidates, opinion, { ...TERMS, budget }, random)
}

function sayIn({ players }: World, ownSeat: number): number {
  const others = players.filter(({ seat, place }) => seat !== ownSeat && place === STILL_IN)
  const share = others.filter(({ crafty }) => crafty).length / others.length
  return SAY.amongHabitual + share * (SAY.amongCrafty - SAY.amongHabitual)
}

/** Intuition alone is weaker than playouts here, but it goes wrong in other ways, so it has a say too. */
class SecondOpinion implements Evaluator {
  private readonly hunches: Map<Choice, number>

  constructor(
    private readonly first: Evaluator,
    looks: Hunch[],
    private readonly say: number,
  ) {
    this.hunches = new Map(looks.map(({ choice, score }) => [choice, score]))
  }

  get deals(): number {
    return this.first.deals
  }

  get movesSpent(): number {
    return this.first.movesSpent
  }

  run(choices: readonly Choice[], random: Random): Payoff[] {
    const payoffs = this.first.run(choices, random)
    choices.forEach(
      (choice, index) => (must(payoffs[index]).score += this.say * must(this.hunches.get(choice))),
    )
    return payoffs
  }
}
