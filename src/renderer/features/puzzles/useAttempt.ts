import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import type { Game } from '@core/engine/game'
import { type Match, stagedMatch } from '@core/engine/match'
import type { Move } from '@core/engine/shared/moves'
import { type AttemptState, nextMove, stateAfter } from '@core/puzzles/attempt'
import { gameOf, PLAYER, type Puzzle } from '@core/puzzles/puzzle'

export interface PuzzleAttempt {
  /** Another object here sets the table anew. */
  start: Ref<Match>
  game: Ref<Game>
  state: Ref<AttemptState>
  /** A hint lasts for one move, and the solution to the end. */
  help: Ref<'hint' | 'solution' | null>
  /** The player's move to light: one that was asked for, or their longest defence once they have gone wrong. */
  shownMove: ComputedRef<Move | null>
  /** Whether the player's moves are made for them. */
  playsItself: ComputedRef<boolean>
  canHint: ComputedRef<boolean>
  moved(move: Move, after: Game): void
  restart(): void
  hint(): void
  showSolution(): void
}

/** One sitting at a puzzle. `tried` is told of each solve, and of each wrong try or call for help. */
export function useAttempt(puzzle: Puzzle, tried: (solved: boolean) => void): PuzzleAttempt {
  const start = shallowRef(stagedMatch(gameOf(puzzle)))
  const game = shallowRef(start.value.game)
  const state = shallowRef<AttemptState>('onLine')
  const help = shallowRef<'hint' | 'solution' | null>(null)
  const isWrong = computed(() => state.value === 'lost' || state.value === 'gambled')
  const isInTurn = computed(() => game.value.turn?.seat === PLAYER)
  const playsItself = computed(() => isWrong.value || help.value === 'solution')
  const canHint = computed(() => isInTurn.value && !playsItself.value)
  const shownMove = computed(() =>
    isInTurn.value && (isWrong.value || help.value)
      ? nextMove(puzzle, state.value, game.value, PLAYER)
      : null,
  )

  function moved(move: Move, after: Game): void {
    const before = state.value
    state.value = stateAfter(puzzle, before, move, after)
    game.value = after
    if (help.value === 'hint' || isWrong.value) help.value = null
    if (state.value !== before) tried(state.value === 'solved' && help.value !== 'solution')
  }

  function restart(): void {
    start.value = stagedMatch(gameOf(puzzle))
    game.value = start.value.game
    state.value = 'onLine'
    help.value = null
  }

  function hint(): void {
    if (!canHint.value) return
    help.value = 'hint'
    tried(false)
  }

  function showSolution(): void {
    if (state.value !== 'onLine') restart()
    help.value = 'solution'
    tried(false)
  }

  return { start, game, state, help, shownMove, playsItself, canHint, moved, restart, hint, showSolution }
}
