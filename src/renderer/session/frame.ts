import type { InjectionKey, Ref } from 'vue'
import type { Step } from '@core/engine/shared/events'
import { finishingOrder } from '@core/party/shared/evening'
import type { TableView } from '@core/party/shared/view'
import { type Moment, STEPS_IN_LOG } from '@core/review/shared/moment'

/** All that the table components need to show one moment of a game. */
export interface Frame extends Moment {
  /** The step that has only just happened, and so is to be acted out. */
  fresh: Step | null
  /** The seats that a bot is playing out, which finish last whenever they go out. */
  walkedOut?: number[]
}

/** The frame on the table, for whatever a screen lays over it. */
export const SHOWN_FRAME: InjectionKey<Ref<Frame>> = Symbol('shown frame')

/** A step with its places as the table counts them. */
function asCounted(step: Step, places: number[], walkedOut: number[]): Step {
  const order = finishingOrder(places, walkedOut)
  const events = step.events.flatMap((event): Step['events'] => {
    if (event.type === 'ended') return [{ ...event, places: order }]
    if (event.type !== 'wentOut') return [event]
    return walkedOut.includes(event.seat) ? [] : [{ ...event, place: order.indexOf(event.seat) + 1 }]
  })
  return { ...step, events }
}

/** The frame after a message from the host. `before` is null if it was of another game. */
export function nextFrame(
  before: Frame | null,
  news: { type: string; table: TableView; steps: Step[]; anew?: true },
): Frame | null {
  const view = news.table.game
  if (!view) return null
  const { walkedOut } = news.table
  const steps = walkedOut ? news.steps.map((step) => asCounted(step, view.places, walkedOut)) : news.steps
  if (news.type === 'welcome' || news.anew) return { view, steps, fresh: null, walkedOut }
  // Somebody came or went. The game has not moved, and whatever is being acted out carries on.
  if (before && before.view.step === view.step && before.view.own?.seat === view.own?.seat) return before
  return {
    view,
    steps: [...(before?.steps ?? []), ...steps].slice(-STEPS_IN_LOG),
    fresh: steps.at(-1) ?? null,
    walkedOut,
  }
}

/** A client that joins a game is not shown its last move being made. One that has just asked for the deal is shown that. */
export function withDealShown(frame: Frame): Frame {
  const latest = frame.steps.at(-1)
  return latest?.events[0]?.type === 'dealt' ? { ...frame, fresh: latest } : frame
}
