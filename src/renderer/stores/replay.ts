import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { OpenGame, Review } from '@shared/history'
import { must, type Result } from '@shared/result'
import { desktop } from '../desktop'
import { t } from '../i18n'
import type { Frame } from '../table/frame'
import { useNotices } from './notices'

/** The past game that is open. The main process works out every position; this only says which to show. */
export const useReplay = defineStore('replay', () => {
  const notices = useNotices()
  const game = shallowRef<OpenGame | null>(null)
  const step = shallowRef(0)
  /** Null shows every card. */
  const seat = shallowRef<number | null>(null)
  const frame = shallowRef<Frame | null>(null)
  const review = shallowRef<(Review & { seat: number }) | null>(null)
  /** From 0 to 1 while a review is running. */
  const progress = shallowRef<number | null>(null)
  let reviews = 0
  let reviewed: number | null = null

  desktop?.on('reviewProgress', (share) => progress.value !== null && (progress.value = share))

  async function open(file: string, opened: Result<OpenGame, string>): Promise<void> {
    if (!opened.ok) return notices.warn(t('file.fault', { file, cause: opened.error }))
    game.value = opened.value
    await show(0, opened.value.seat)
  }

  async function show(wanted: number, from = seat.value): Promise<void> {
    if (from !== seat.value && from !== null && from !== reviewed) dropReview()
    const to = Math.min(Math.max(0, wanted), game.value?.moves ?? 0)
    step.value = to
    seat.value = from
    const moment = await must(desktop).replayAt(to, from)
    if (!game.value || step.value !== to || seat.value !== from) return
    // Only a single step forward is acted out.
    const isNext = frame.value?.view.step === to - 1
    frame.value = { ...moment, fresh: isNext ? (moment.steps.at(-1) ?? null) : null }
  }

  async function startReview(): Promise<void> {
    const ticket = ++reviews
    reviewed = must(seat.value)
    progress.value = 0
    const found = await must(desktop).review(reviewed)
    if (ticket !== reviews) return
    progress.value = null
    review.value = found && { ...found, seat: must(reviewed) }
    if (!found) notices.warn(t('review.failed'))
  }

  function dropReview(): void {
    reviews++
    review.value = progress.value = reviewed = null
    void desktop?.stopReview()
  }

  function close(): void {
    if (game.value) dropReview()
    game.value = frame.value = seat.value = null
  }

  return { game, step, seat, frame, review, progress, open, show, startReview, close }
})
