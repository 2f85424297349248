import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { noProgress, withPuzzleTried } from '@core/library/shared/progress'
import { playerStore } from './platform'

/** What the player has achieved alone. */
export const useProgress = defineStore('progress', () => {
  const kept = shallowRef(noProgress())
  const isLoaded = shallowRef(false)

  const loading = new Promise<void>((resolve) =>
    playerStore.watchProgress((read) => {
      kept.value = read ?? noProgress()
      isLoaded.value = true
      resolve()
    }),
  )

  /** Tell of wrong tries too: they are why a later right one is not the first. */
  function tryPuzzle(id: string, solved: boolean): void {
    kept.value = withPuzzleTried(kept.value, id, solved)
    void playerStore.tryPuzzle(id, solved)
  }

  return { kept, isLoaded, loading, tryPuzzle }
})
