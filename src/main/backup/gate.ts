import type { Clock } from '@core/base/clock'

/** The longest that anyone waits for the backup. On a LAN it answers in a few milliseconds. */
export const HOLD_MS = 250

/** Keeps all that the table says, in its order, until the backup has the copy that was the latest when it was said. */
export class Gate {
  private readonly queued: { copy: number; since: number; deliver(): void }[] = []
  private awaited = 0
  private arrived = 0
  private cancelWait = (): void => {}

  constructor(
    private readonly clock: Clock,
    private readonly onOverdue: () => void,
  ) {}

  pass(deliver: () => void): void {
    if (this.arrived >= this.awaited && this.queued.length === 0) return deliver()
    if (this.queued.push({ copy: this.awaited, since: this.clock.now(), deliver }) === 1) this.wait()
  }

  /** Copies are numbered upwards. */
  closeUntil(copy: number): void {
    this.awaited = copy
  }

  openUpTo(copy = this.awaited): void {
    this.arrived = Math.max(this.arrived, copy)
    while (this.queued[0] && this.queued[0].copy <= this.arrived) this.queued.shift()?.deliver()
    this.wait()
  }

  private wait(): void {
    this.cancelWait()
    const [first] = this.queued
    if (!first) return
    this.cancelWait = this.clock.after(Math.max(0, first.since + HOLD_MS - this.clock.now()), this.onOverdue)
  }
}
