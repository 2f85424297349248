import { computedAsync } from '@vueuse/core'
import type { Ref } from 'vue'
import { playerStore } from '@renderer/session/platform'
import { useProgress } from '@renderer/session/progress'

/** The player's rating before any game of the ladder, and then after each. Empty until the store has answered. */
export function useRatings(): Ref<number[]> {
  const progress = useProgress()
  return computedAsync(async () => {
    const games = progress.kept.ladder.length
    return (await playerStore.ratings()).slice(0, games + 1)
  }, [])
}
