import { computed, type ComputedRef } from 'vue'
import type { DailyResult, LadderResult } from '@core/challenges/shared/results'
import type { Challenge, ChallengeKind } from '@core/party/shared/policy'
import { useDialogs } from '@renderer/session/dialogs'
import { useNavigation } from '@renderer/session/navigation'
import { useOwnTables } from '@renderer/session/own-tables'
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

/** The result of a set table's game, under whichever kind it is. It has neither until it has been counted. */
export function useResultAt(tableId: () => string): {
  daily: ComputedRef<DailyResult | undefined>
  ladder: ComputedRef<LadderResult | undefined>
} {
  const progress = useProgress()
  const isThisGame = ({ table }: { table: string }): boolean => table === tableId()
  return {
    daily: computed(() => progress.kept.daily.find(isThisGame)),
    ladder: computed(() => progress.kept.ladder.find(isThisGame)),
  }
}
