import { must } from '@core/base/result'
import type { Sight } from '@core/bots/bot'
import { type Game, seatOf } from '@core/engine/game'
import type { Match } from '@core/engine/match'
import type { Move } from '@core/engine/shared/moves'
import type { Verdict } from './coach'
import { positionsOf, sightAt } from './positions'
import { playsForPlaces, type Review, shareBehind, type Slip } from './shared/review'

/** A game has dozens of decisions, so at two standard errors most games would have one flagged by luck alone. */
const NOISE_MARGIN = 3
/** A difference that is real but smaller than this is not worth anyone's attention. */
const LEAST_COST = 0.02
const MOST_SLIPS = 5

/** The step is also the seed. */
export type Weigh = (sight: Sight, made: Move, step: number) => Promise<Verdict>

/** Hears of the review so far after every decision, and how far it has come, from 0 to 1. */
export type OnProgress = (soFar: Review, share: number) => void

/** Judges each of a seat's decisions on what that seat had seen by then. The same game gives the same review. */
export async function reviewGame(
  match: Match,
  seat: number,
  weigh: Weigh,
  onProgress: OnProgress,
): Promise<Review> {
  const positions = positionsOf(match)
  const { places, step: lastStep, rules, seats } = match.game
  const byPlace = playsForPlaces(rules, seats.length)
  const decisions = match.record.moves.flatMap(({ seat: mover, ...made }, step) =>
    mover === seat ? { step, made } : [],
  )
  const chances: Review['chances'] = []
  const slips: Slip[] = []
  const soFar = (): Review => ({
    byPlace,
    chances: [...chances],
    slips: costliest(slips, positions, seat),
  })

  for (const { step, made } of decisions) {
    const sight = sightAt(must(positions[step]), match.history, seat)
    const { winChance, aheadOf, best, cost, noise } = await weigh(sight, made, step)
    chances.push({ step, chance: aheadOf ?? winChance })
    if (cost > Math.max(LEAST_COST, NOISE_MARGIN * noise)) slips.push({ step, made, best, cost })
    onProgress(soFar(), chances.length / decisions.length)
  }

  const place = places.indexOf(seat)
  if (byPlace && place >= 0) chances.push({ step: lastStep, chance: shareBehind(place, seats.length) })
  if (!byPlace && places.length > 0) chances.push({ step: lastStep, chance: Number(place === 0) })
  return soFar()
}

/** A rearrangement is missed anew with every move until it is too late, and is listed where that cost most. */
function costliest(slips: Slip[], positions: Game[], seat: number): Slip[] {
  const faultOf = ({ step, made, best }: Slip): string | number =>
    best.type === 'arrange' && made.type !== 'arrange'
      ? seatOf(must(positions[step]), seat).faceUp.toSorted().join()
      : step
  return slips
    .toSorted((a, b) => b.cost - a.cost)
    .filter((slip, index, all) => all.findIndex((other) => faultOf(other) === faultOf(slip)) === index)
    .slice(0, MOST_SLIPS)
}

/** Weighs no decision twice, so a review that was stopped carries on from where it was. */
export class Reviewer {
  /** The verdicts on each game, by step. */
  private readonly verdicts = new Map<string, Map<number, Verdict>>()

  constructor(private readonly weigh: Weigh) {}

  review(match: Match, seat: number, onProgress: OnProgress): Promise<Review> {
    const game = JSON.stringify(match.record)
    const known = this.verdicts.get(game) ?? new Map<number, Verdict>()
    this.verdicts.set(game, known)
    const weighOnce: Weigh = async (sight, made, step) => {
      const verdict = known.get(step) ?? (await this.weigh(sight, made, step))
      known.set(step, verdict)
      return verdict
    }
    return reviewGame(match, seat, weighOnce, onProgress)
  }
}
