/** The time, and waiting for it. Tests hand in a clock of their own. */
export interface Clock {
  /** In milliseconds, from no particular moment. */
  now(): number
  /** Returns a function that cancels the wait. */
  after(ms: number, act: () => void): () => void
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, act) {
    const timer = setTimeout(act, Math.ceil(ms))
    return () => clearTimeout(timer)
  },
}
