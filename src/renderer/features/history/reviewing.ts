import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import type { Match } from '@core/engine/match'
import { Reviewer } from '@core/review/review'
import type { Review } from '@core/review/shared/review'
import { pageThinker } from '@renderer/host/ports'
import { t } from '@renderer/locales/i18n'
import { playerStore } from '@renderer/session/platform'
import { useNotices } from '@renderer/ui/notices'

const thinker = pageThinker()
const reviewer = new Reviewer((sight, made, step) => thinker.ask('weigh', { sight, made }, step))

export interface Reviewing {
  /** The subject's review, or as much of it as there is so far. */
  review: ComputedRef<Review | null>
  /** From 0 to 1 while a review is running. */
  progress: ComputedRef<number | null>
  startReview(): Promise<void>
  stopReview(): void
}

/** The reviews of one game. `kept` are those that the app has from before, by seat. */
export function reviewingOf(match: Match, subject: Ref<number>, kept: Record<number, Review>): Reviewing {
  const finished = shallowRef(kept)
  const running = shallowRef<{ soFar: Review; share: number } | null>(null)
  let runs = 0

  async function startReview(): Promise<void> {
    const seat = subject.value
    if (finished.value[seat] || running.value) return
    const run = ++runs
    running.value = { soFar: { chances: [], slips: [] }, share: 0 }
    const review = await reviewer
      .review(match, seat, (soFar, share) => run === runs && (running.value = { soFar, share }))
      .catch(() => null)
    if (run !== runs) return
    stopReview()
    if (!review) return useNotices().warn(() => t('review.failed'))
    finished.value = { ...finished.value, [seat]: review }
    await playerStore.archive?.keepReview(match.record, seat, review)
  }

  function stopReview(): void {
    if (!running.value) return
    runs++
    running.value = null
    thinker.close()
  }

  return {
    review: computed(() => finished.value[subject.value] ?? running.value?.soFar ?? null),
    progress: computed(() => running.value?.share ?? null),
    startReview,
    stopReview,
  }
}
