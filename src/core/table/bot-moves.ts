import type { Clock } from '@core/base/clock'
import { must } from '@core/base/result'
import { type Sight, sightOf } from '@core/bots/bot'
import { normal } from '@core/bots/normal'
import type { BotLevel } from '@core/bots/shared/levels'
import type { Match } from '@core/engine/match'
import type { Move } from '@core/engine/shared/moves'
import type { Advice } from '@core/review/shared/review'
import type { TableSetup } from './state'

export const LONGEST_THOUGHT_MS = 10_000
/** More than the steps of any likely game, so that neighbouring seeds share no thoughts. */
const SEED_STRIDE = 10_007

/** The bots, wherever they run. */
export interface Thinker {
  /** With a seed, the same sight gets the same answer. */
  think(level: BotLevel, sight: Sight, seed?: number): Promise<Move | null>
  /** What Master would do. */
  advise(sight: Sight): Promise<Advice | null>
  /** A thought is waited for however long it takes, since an old phone may need many times longer. */
  readonly hasNoTimeLimit?: boolean
}

/** At a seeded table a bot's luck goes by the step alone, so it is the same after a restart and on any computer. */
export function thoughtSeed(seed: number | undefined, { game }: Match): number | undefined {
  return seed === undefined ? undefined : (Math.imul(seed, SEED_STRIDE) + game.step) | 0
}

/** One answer for each seat and position, so that asking again costs nothing and changes nothing. */
class Answers<Answer> {
  private readonly given = new WeakMap<Match, Map<number, Promise<Answer>>>()

  to(match: Match, seat: number, ask: (sight: Sight) => Promise<Answer>): Promise<Answer> {
    const bySeat = this.given.get(match) ?? new Map<number, Promise<Answer>>()
    const answer = bySeat.get(seat) ?? ask(sightOf(match, seat))
    this.given.set(match, bySeat.set(seat, answer))
    return answer
  }
}

/** The bots' moves and Master's hints. Each is made from what one seat can see. */
export class BotMoves {
  private readonly moves = new Answers<Move | null>()
  private readonly hints = new Answers<Advice | null>()

  constructor(
    private readonly thinker: Thinker,
    private readonly clock: Clock,
  ) {}

  /** Has a bot think for this seat, unless one already does. The answer is `normal`'s if the bot fails. */
  begin(match: Match, seat: number, { occupants, seed }: TableSetup): Promise<Move | null> {
    const level = must(occupants[seat]).level ?? 'normal'
    return this.moves.to(match, seat, async (sight) => {
      try {
        return await this.thinker.think(level, sight, thoughtSeed(seed, match))
      } catch {
        return normal(sight)
      }
    })
  }

  /** The answer, or that of `normal` if the bot hangs. */
  moveFor(match: Match, seat: number, setup: TableSetup): Promise<Move | null> {
    const answer = this.begin(match, seat, setup)
    if (this.thinker.hasNoTimeLimit) return answer
    return new Promise((resolve) => {
      const cancelWait = this.clock.after(LONGEST_THOUGHT_MS, () => resolve(normal(sightOf(match, seat))))
      void answer.then((move) => {
        cancelWait()
        resolve(move)
      })
    })
  }

  hintFor(match: Match, seat: number): Promise<Advice | null> {
    return this.hints.to(match, seat, (sight) => this.thinker.advise(sight).catch(() => null))
  }
}
