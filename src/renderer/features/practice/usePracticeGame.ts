import { type Ref, shallowRef, watch } from 'vue'
import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import { playerView, stepsFor } from '@core/engine/view'
import { positionFrom, type PracticePosition, type PracticeStart } from '@core/practice/position'
import { type Opponents, Practice, type PracticePorts } from '@core/practice/practice'
import { STEPS_IN_LOG } from '@core/review/shared/moment'
import type { Frame } from '@renderer/session/frame'
import { usePreferences } from '@renderer/session/preferences'

interface PracticeSetting {
  start: PracticeStart
  seat: number
  opponents: Opponents
  stack?: PracticePorts['stack']
  paused?: boolean
  showsHands?: boolean
}

interface PracticeGame {
  frame: Ref<Frame>
  /** Counts the fresh starts. */
  attempt: Ref<number>
  makeMove(move: Move, step: number): Promise<string | null>
  restart(): void
}

function after(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, ms)
  return () => clearTimeout(timer)
}

/** Runs a practice game as frames for the table, and begins it anew whenever `start` changes. */
export function usePracticeGame(setting: PracticeSetting, onMove: PracticePorts['onMove']): PracticeGame {
  const preferences = usePreferences()
  const frame = shallowRef(frameOf(positionFrom(setting.start), false))
  const attempt = shallowRef(0)
  const game = shallowRef(begun())

  function frameOf({ game, history }: PracticePosition, isFresh: boolean): Frame {
    const steps = stepsFor(history, setting.seat, STEPS_IN_LOG)
    return {
      view: playerView(game, setting.seat),
      steps,
      fresh: isFresh ? must(steps.at(-1)) : null,
      ...(setting.showsHands && { secrets: game.seats.map(({ hand }) => ({ hand })) }),
    }
  }

  function begun(): Practice {
    const position = positionFrom(setting.start)
    frame.value = frameOf(position, position.history.at(-1)?.[0]?.type === 'dealt')
    return new Practice(position, setting.seat, {
      after,
      speed: () => preferences.chosen.botSpeed ?? 'normal',
      opponents: (now, seat) => setting.opponents(now, seat),
      stack: (now, move) => setting.stack?.(now, move) ?? now,
      onMove(move, now, before) {
        if (setting.paused) game.value.stop()
        frame.value = frameOf(now, true)
        onMove(move, now, before)
      },
    })
  }

  function restart(): void {
    game.value = begun()
    attempt.value++
  }

  watch(() => setting.start, restart)
  watch(
    [game, () => setting.paused],
    ([running, isPaused], _, onCleanup) => {
      if (!isPaused) running.run()
      onCleanup(() => running.stop())
    },
    { immediate: true },
  )

  return { frame, attempt, restart, makeMove: (move, step) => Promise.resolve(game.value.move(move, step)) }
}
