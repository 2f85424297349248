import type { Random } from '@core/base/random'
import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { master, worldsForMaster } from '@core/bots/master'
import { forcedWin } from '@core/bots/search/forced-win'
import { Lookahead } from '@core/bots/search/lookahead'
import type { Payoff } from '@core/bots/search/successive-elimination'
import { choiceOf } from '@core/bots/simulator/translation'
import { shareStillIn, ValueNetwork } from '@core/bots/value/value-network'
import { learnedNetworks } from '@core/bots/value/weights-file'
import type { Move } from '@core/engine/shared/moves'
import { type Advice, playsForPlaces } from './shared/review'

export interface Verdict {
  /** The chance of finishing first before the decision, which is the chance after `best`. */
  winChance: number
  /** Only where play goes on for places: the share of the others that the seat can then expect to finish ahead of. */
  aheadOf?: number
  best: Move
  /** How much of `aheadOf`, or else of `winChance`, the move made gave up. Below 0 if it did better on these deals. */
  cost: number
  /** The standard error of `cost`. */
  noise: number
}

/** An estimate takes this many deals, or fewer if they have used up the budget of simulated moves. */
const DEALS = { least: 30, most: 400 }
const BUDGET = 4000
const ROUNDS = 5
/** More deals cannot average away what the networks have learned wrongly. This much doubt about a cost stays. */
const LASTING_NOISE = 0.012

/** Master's move and its chance, or null if Master would do nothing. */
export function advise(sight: Sight, random: Random): Advice | null {
  const move = master(sight, random)
  return move && withChances(sight, move, random)
}

/** The advice that goes with a move that Master has chosen. */
export function withChances(sight: Sight, move: Move, random: Random): Advice {
  const { winChance, aheadOf } = compare(sight, move, move, random)
  return { move, winChance, ...(aheadOf !== undefined && { aheadOf }) }
}

/** Judges a legal move against Master's. If Master would let a throw-in go by, the move stands as the best. */
export function weigh(sight: Sight, made: Move, random: Random): Verdict {
  const best = master(sight, random) ?? made
  return { best, ...compare(sight, best, made, random) }
}

/** Looks ahead from both moves on fresh deals: those that picked the best move would flatter it. */
function compare(sight: Sight, best: Move, made: Move, random: Random): Omit<Verdict, 'best'> {
  const worlds = worldsForMaster(sight)
  const world = worlds.sample(random)
  const choices = [best, made].map((move) => choiceOf(worlds.book, move))
  // Moves that differ only in suits, or in which face-down card they flip, are the same move.
  if (String(choices[0]) === String(choices[1]) || (best.type === 'flip' && made.type === 'flip'))
    choices.pop()

  const valueNetwork = new ValueNetwork(learnedNetworks(), world)
  const lookahead = new Lookahead(worlds, valueNetwork, ROUNDS)
  const { rules, seats } = sight.view
  const isForPlaces = playsForPlaces(rules, seats.length)
  const worthOf = ({ win, standing }: Payoff): number => (isForPlaces ? standing : win)

  let [wins, worth, lead, squares] = [0, 0, 0, 0]
  while (lookahead.deals < DEALS.least || (lookahead.deals < DEALS.most && lookahead.movesSpent < BUDGET)) {
    const payoffs = lookahead.run(choices, random)
    const ofBest = must(payoffs[0])
    const loss = worthOf(ofBest) - worthOf(payoffs[1] ?? ofBest)
    wins += ofBest.win
    worth += worthOf(ofBest)
    lead += loss
    squares += loss ** 2
  }
  const { deals } = lookahead
  const gap = lead / deals
  // Rounding can take a variance of nothing just below 0.
  const luck = Math.sqrt(Math.max(0, squares / deals - gap ** 2) / (deals - 1))
  const isSure = world.playersOut === 0 && forcedWin(worlds, world) === choices[0]
  const calibrated = (chance: number): number => (seats.length === 2 ? calibratedDuelChance(chance) : chance)
  return {
    winChance: isSure ? 1 : calibrated(wins / deals),
    ...(isForPlaces && { aheadOf: worth / deals }),
    cost: calibrated(worth / deals) - calibrated(worth / deals - gap),
    noise: choices.length > 1 ? Math.hypot(luck, LASTING_NOISE * shareStillIn(world)) : 0,
  }
}

/**
 * In log-odds. The network is optimistic: it always picks what looks best, and learned against rivals who did not
 * search.
 */
const LOG_ODDS_BIAS = 0.34
/** It also makes a little too much of a lead or a lag, so its log-odds are multiplied by this. */
const LOG_ODDS_SCALE = 0.94

/** The share of duels that are won, of those in which the value network gives this chance. */
export function calibratedDuelChance(chance: number): number {
  // Rounding can take a mean of certainties just past 0 or 1.
  const winning = Math.max(0, chance) ** LOG_ODDS_SCALE
  const losing = Math.max(0, 1 - chance) ** LOG_ODDS_SCALE
  return winning / (winning + losing * Math.exp(LOG_ODDS_BIAS))
}
