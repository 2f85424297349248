import { must } from '@core/base/result'
import { type Sight, sightOf } from '@core/bots/bot'
import { normal } from '@core/bots/normal'
import type { BotLevel } from '@core/bots/shared/levels'
import { actorsIn } from '@core/engine/actors'
import type { Match } from '@core/engine/match'
import type { Move } from '@core/engine/shared/moves'
import { playerView } from '@core/engine/view'
import { makeMove } from '@core/party/dealing'
import type { PartyPorts } from '@core/party/party'
import type { PartyState } from '@core/party/state'
import { thoughtSeed } from './seeding'

export const LONGEST_THOUGHT_MS = 10_000

/** Asks a bot, wherever it runs, for its move. With a seed, the same sight gets the same answer. */
export type Think = (level: BotLevel, sight: Sight, seed?: number) => Promise<Move | null>

/**
 * The bots' answers to the present position. A bot begins to think as soon as it can, and moves only when its pause
 * is over. If it began then, the gap would show whether it had a choice to make.
 */
export class Thoughts {
  private readonly answers = new WeakMap<Match, Map<number, Promise<Move | null>>>()

  constructor(private readonly ports: Pick<PartyPorts, 'think' | 'clock'>) {}

  /** Has a bot think for this seat, unless one already does. The answer is `normal`'s if the bot fails. */
  begin(state: PartyState, seat: number): Promise<Move | null> {
    const match = must(state.match)
    const bySeat = this.answers.get(match) ?? new Map<number, Promise<Move | null>>()
    const answer = bySeat.get(seat) ?? this.think(state, seat)
    this.answers.set(match, bySeat.set(seat, answer))
    return answer
  }

  /** The answer, or that of `normal` if the bot hangs. */
  moveFor(state: PartyState, seat: number): Promise<Move | null> {
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(normal(sightOf(must(state.match), seat)))
      const cancelWait = this.ports.clock.after(LONGEST_THOUGHT_MS, giveUp)
      void this.begin(state, seat).then((move) => {
        cancelWait()
        resolve(move)
      })
    })
  }

  private async think(state: PartyState, seat: number): Promise<Move | null> {
    const player = must(state.seats[seat])
    const sight = sightOf(must(state.match), seat)
    try {
      return await this.ports.think(
        player.kind === 'bot' ? player.level : 'normal',
        sight,
        thoughtSeed(state),
      )
    } catch {
      return normal(sight)
    }
  }
}

/**
 * The table after a bot's move, or null if the bot lets a throw-in go by. A bot that answers with an illegal
 * move, or with none when everyone waits for it, must not stop the game: `normal` moves in its place.
 */
export function botMoveMade(state: PartyState, seat: number, move: Move | null): PartyState | null {
  const { game } = must(state.match)
  if (!move && !actorsIn(game).awaited.includes(seat)) return null
  for (const choice of [move, normal({ view: playerView(game, seat) })]) {
    const moved = choice && makeMove(state, { seat, ...choice })
    if (moved?.ok) return moved.value
  }
  return null
}
