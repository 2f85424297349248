import { computedAsync } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import type { Challenge, ChallengeKind } from '@core/party/shared/policy'
import { useDialogs } from '@renderer/session/dialogs'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
import { playerStore } from '@renderer/session/platform'
import { useProgress } from '@renderer/session/progress'

export interface Challenging {
  /** The game that is unfinished, and comes before any other of its kind. */
  waiting: ComputedRef<Challenge | undefined>
  /** Deals this, or resumes what is waiting. */
  play(challenge?: Challenge): Promise<void>
  /** Leaves the table for this kind's own page. */
  leave(): Promise<void>
}

export function useChallenge(kind: ChallengeKind): Challenging {
  const navigation = useNavigation()
  const ownTables = useOwnTables()
  const dialogs = useDialogs()
  return {
    waiting: computed(() => ownTables.saved?.[kind].challenge),
    play(challenge) {
      dialogs.close(kind)
      return ownTables.openOwn(kind, { resuming: !challenge, challenge })
    },
    async leave() {
      if (await navigation.leave()) dialogs.show(kind)
    },
  }
}

/** The player's rating before any game of the ladder, and then after each. Empty until the store has answered. */
export function useRatings(): Ref<number[]> {
  const progress = useProgress()
  return computedAsync(async () => {
    const games = progress.kept.ladder.length
    return (await playerStore.ratings()).slice(0, games + 1)
  }, [])
}
