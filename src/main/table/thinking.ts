import type { Move } from '@shared/moves'
import { must } from '@shared/result'
import type { BotLevel } from '@shared/table'
import type { Sight } from '../bots/bot'
import { normal } from '../bots/normal'
import { playerView } from '../engine/view'
import { makeMove } from './dealing'
import type { TableState } from './state'

/** Asks a bot, wherever it runs, for its move. */
export type Think = (level: BotLevel, sight: Sight) => Promise<Move | null>

/**
 * The table after a bot's move, or null if the bot lets a throw-in go by. A bot that answers with an illegal
 * move, or with none when everyone waits for it, must not stop the game: `normal` moves in its place.
 */
export function botMoveMade(state: TableState, seat: number, move: Move | null): TableState | null {
  const { game } = must(state.played)
  if (!move && game.turn && game.turn.seat !== seat) return null
  for (const choice of [move, normal({ view: playerView(game, seat) })]) {
    const moved = choice && makeMove(state, { seat, ...choice })
    if (moved?.ok) return moved.value
  }
  return null
}
