import { computed, type ComputedRef, proxyRefs, type Ref, shallowRef, type ShallowUnwrapRef } from 'vue'
import type { Cause } from '@core/base/cause'
import { fail, must, ok, type Result } from '@core/base/result'
import type { Game } from '@core/engine/game'
import { type Match, replay } from '@core/engine/match'
import type { GameRecord } from '@core/engine/record'
import { causeOfFault } from '@core/engine/replay-faults'
import type { GameToReplay, Levels } from '@core/library/shared/history'
import { levelsIn } from '@core/library/shared/levels'
import { isOfGame, momentOf, positionsOf, sightAt } from '@core/review/positions'
import { reasonFor } from '@core/review/reasons/reason'
import type { Reason } from '@core/review/shared/reason'
import type { Review, Slip } from '@core/review/shared/review'
import type { Frame } from '@renderer/session/frame'
import { playerStore } from '@renderer/session/platform'
import { type Reviewing, reviewingOf } from './reviewing'

export type Mistake = Slip & { reason: Reason }

/** A game that is open to be replayed and reviewed, and the reader's place in it. */
export type PastGame = ShallowUnwrapRef<
  Reviewing & {
    /** The same for the same deal and moves, whatever they were opened from. */
    id: string
    record: GameRecord
    levels: Levels
    places: number[]
    step: Ref<number>
    /** Null shows every card. */
    seat: Ref<number | null>
    /** Whose moves a review is of: the seat that is shown, or the last one that was. */
    subject: Ref<number>
    position: ComputedRef<Game>
    frame: ComputedRef<Frame>
    mistakes: ComputedRef<Mistake[]>
    /** Where there is no room for both, the review is in front of the table. */
    isReviewInFront: Ref<boolean>
    show(step: number, from?: number | null): void
    bringReview(): void
    bringTable(): void
  }
>

/** Checks a record from anywhere. */
export async function pastGameOf({ document, seat }: GameToReplay): Promise<Result<PastGame, Cause>> {
  const match = replay(document)
  if (!match.ok) return fail(causeOfFault(match.error))
  const { record } = match.value
  const kept = (await playerStore.archive?.keptReviews(record)) ?? {}
  return ok(pastGame(match.value, levelsIn(document, record.players), seat, kept))
}

function pastGame(match: Match, levels: Levels, own: number | null, kept: Record<number, Review>): PastGame {
  const { record, history } = match
  const positions = positionsOf(match)
  const step = shallowRef(0)
  const seat = shallowRef(own)
  const subject = shallowRef(own ?? Math.max(0, levels.indexOf(null)))
  /** Only a single step forward is acted out. */
  const isFresh = shallowRef(false)
  const isReviewInFront = shallowRef(false)
  const sound = Object.entries(kept).filter(([of, review]) => isOfGame(review, positions, Number(of)))
  const reviewing = reviewingOf(match, subject, Object.fromEntries(sound))
  /** The seats whose reviews have been asked for, and whether the reader has stayed put since the last was. */
  const asked = new Set<number>()
  let isAwaiting = false
  const position = computed(() => must(positions[step.value]))

  const frame = computed(() => {
    const moment = momentOf(position.value, history, seat.value)
    return { ...moment, fresh: isFresh.value ? (moment.steps.at(-1) ?? null) : null }
  })

  const mistakes = computed(() =>
    (reviewing.review.value?.slips ?? []).map((mistake) => {
      const sight = sightAt(must(positions[mistake.step]), history, subject.value)
      return { ...mistake, reason: reasonFor(sight, mistake.made, mistake.best) }
    }),
  )

  function show(wanted: number, from = seat.value): void {
    isAwaiting = false
    if (from !== null && from !== subject.value) {
      reviewing.stopReview()
      subject.value = from
    }
    const to = Math.min(Math.max(0, wanted), record.moves.length)
    isFresh.value = to === step.value + 1
    step.value = to
    seat.value = from
  }

  /** From the seat that is reviewed, so that it is plain whose moves these are. */
  function bringReview(): void {
    isFresh.value = false
    seat.value = subject.value
    isReviewInFront.value = true
    if (!asked.has(subject.value)) isAwaiting = true
    asked.add(subject.value)
    void reviewing.startReview().then(openAtCostliest)
  }

  function openAtCostliest(): void {
    const [costliest] = mistakes.value
    if (isAwaiting && costliest && reviewing.progress.value === null) show(costliest.step)
  }

  function bringTable(): void {
    isAwaiting = false
    isReviewInFront.value = false
  }

  const reading = { step, seat, subject, position, frame, isReviewInFront, show, bringReview, bringTable }
  return proxyRefs({
    id: JSON.stringify(record),
    record,
    levels,
    places: match.game.places,
    ...reading,
    ...reviewing,
    mistakes,
  })
}
