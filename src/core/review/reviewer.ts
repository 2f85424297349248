import type { Match } from '@core/engine/match'
import type { Verdict } from './coach'
import { type OnProgress, reviewGame, type Weigh } from './review'
import type { Review } from './shared/review'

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
