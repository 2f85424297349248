import { type Ref, shallowRef, watch } from 'vue'
import { systemClock } from '@core/base/clock'
import { must } from '@core/base/result'
import type { Move } from '@core/engine/shared/moves'
import { connectInMemory } from '@core/host/memory-channel'
import type { BotSpeed } from '@core/table/shared/timing'
import { type Frame, nextFrame, withDealShown } from '@renderer/session/frame'
import { usePreferences } from '@renderer/session/preferences'
import { TableSocket, type Update } from '@renderer/session/table-socket'
import { type Opponents, type Practice, practiceHost } from './practice-host'

interface PracticeSetting extends Pick<Practice, 'start' | 'seat' | 'opponents' | 'stack'> {
  paused?: boolean
  showsHands?: boolean
}

interface PracticeGame {
  /** Null for the moment that it takes to connect. */
  frame: Ref<Frame | null>
  /** Counts the fresh starts. */
  attempt: Ref<number>
  makeMove(move: Move, step: number): Promise<string | null>
  restart(): void
}

/** Hosts a practice game in the page and joins it as any client would. It begins anew whenever `start` changes. */
export function usePracticeGame(setting: PracticeSetting, onMove: Practice['onMove']): PracticeGame {
  const preferences = usePreferences()
  const frame = shallowRef<Frame | null>(null)
  const attempt = shallowRef(0)
  const restarts = shallowRef(0)
  const botSpeed = (): BotSpeed => preferences.chosen.botSpeed ?? 'normal'
  let socket: TableSocket

  /** Returns a function that ends the game. */
  function begin(): () => void {
    const { start, seat, stack } = setting
    const opponents: Opponents = (match, mover) => setting.opponents(match, mover)
    const { host, token } = practiceHost(
      { start, seat, stack, opponents, onMove, botSpeed: botSpeed() },
      systemClock,
    )
    let shown: Frame | null = null

    function onUpdate(update: Update): void {
      const next = must(nextFrame(shown, update))
      if (next === shown) return
      const { game } = must(host.party.state.tables[0]).match
      if (!shown) attempt.value++
      frame.value = shown = {
        ...(shown ? next : withDealShown(next)),
        ...(setting.showsHands && { secrets: game.seats.map(({ hand }) => ({ hand })) }),
      }
    }

    const own = (socket = new TableSocket({
      address: () => '',
      open(_, keyFor) {
        keyFor(host.party.state.id)
        return connectInMemory(host)
      },
      passFor: () => ({ token }),
      onUpdate,
    }))
    return () => {
      own.close()
      host.party.close()
    }
  }

  watch([() => setting.start, restarts], (_, __, onCleanup) => onCleanup(begin()), { immediate: true })
  watch(botSpeed, () => socket.request({ type: 'configure', settings: { botSpeed: botSpeed() } }))
  watch(
    () => setting.paused,
    (paused = false) => socket.request({ type: 'pause', paused }),
  )

  return {
    frame,
    attempt,
    restart: () => void restarts.value++,
    makeMove: async (move, step) => (await socket.request({ type: 'move', game: 1, step, move })).refusal,
  }
}
